#include "core/engine/thumb.h"

#define TICKS_BETWEEN_LOOKS 4
#define LONGEST_WHIM 60

/* Keeps its draws apart from those of the game and the steering. */
#define SEED_TWIST G_GUINT64_CONSTANT (0xBB67AE8584CAA73B)

struct MeiroThumb
{
  const MeiroGame *game;
  gconstpointer setup;
  MeiroKnack knack;
  MeiroRandom random;
  gpointer trial; /* A state to look ahead in. */
  gboolean wants;
  int ticks_left; /* Until it thinks again. */
};

MeiroThumb *
meiro_thumb_new (const MeiroGame *game, gconstpointer setup, MeiroKnack knack, gint64 seed)
{
  return g_memdup2 (
      &(MeiroThumb){
          game, setup, knack, { (guint64) seed ^ SEED_TWIST }, g_malloc (game->state_size (setup)) },
      sizeof (MeiroThumb));
}

void
meiro_thumb_free (MeiroThumb *thumb)
{
  g_free (thumb->trial);
  g_free (thumb);
}

static MeiroInput
with_button (const MeiroThumb *thumb, gconstpointer state, MeiroInput steering, gboolean wants)
{
  steering.buttons &= ~MEIRO_BUTTON_ACTION;
  if (meiro_twist_button_for (meiro_twisting_find (thumb->game->twisting, state), wants))
    steering.buttons |= MEIRO_BUTTON_ACTION;
  return steering;
}

/* How long it would live, as far as it sees. The copy has another future than the game's. */
static int
foresee (MeiroThumb *thumb, gconstpointer state, MeiroInput steering, gboolean wants, guint32 seed)
{
  const MeiroGame *game = thumb->game;
  int deaths = game->status (thumb->setup, state).deaths;
  int ticks = 0;

  memcpy (thumb->trial, state, game->state_size (thumb->setup));
  game->reseed (thumb->trial, seed);
  for (; ticks < game->twisting->sight_ticks; ticks++)
    {
      game->step (thumb->setup, thumb->trial, with_button (thumb, thumb->trial, steering, wants), NULL);
      if (game->status (thumb->setup, thumb->trial).deaths > deaths)
        break;
    }
  return ticks;
}

static void
think (MeiroThumb *thumb, gconstpointer state, MeiroInput steering)
{
  guint32 seed = meiro_random_next (&thumb->random);

  thumb->ticks_left = thumb->knack == MEIRO_KNACK_RANDOM ? meiro_random_below (&thumb->random, LONGEST_WHIM)
                                                         : TICKS_BETWEEN_LOOKS - 1;
  if (thumb->knack == MEIRO_KNACK_SKILLED)
    {
      int without = foresee (thumb, state, steering, FALSE, seed);

      thumb->wants = without < thumb->game->twisting->sight_ticks
                     && foresee (thumb, state, steering, TRUE, seed) > without;
    }
  else
    thumb->wants = thumb->knack == MEIRO_KNACK_RANDOM ? seed % 2 == 0 : thumb->knack == MEIRO_KNACK_ALWAYS;
}

MeiroInput
meiro_thumb_decide (MeiroThumb *thumb, gconstpointer state, MeiroInput steering)
{
  if (thumb->ticks_left-- == 0)
    think (thumb, state, steering);
  return with_button (thumb, state, steering, thumb->wants);
}
