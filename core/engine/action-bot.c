#include "core/engine/action-bot.h"

#define TICKS_BETWEEN_LOOKS 4
#define LONGEST_WHIM 60

/* Keeps its draws apart from those of the game and the steering. */
#define SEED_TWIST G_GUINT64_CONSTANT (0xBB67AE8584CAA73B)

struct MeiroActionBot
{
  const MeiroGameModule *game;
  gconstpointer setup;
  MeiroActionPolicy policy;
  MeiroRandom random;
  gpointer trial; /* A state to look ahead in. */
  gboolean wants;
  int ticks_left; /* Until it thinks again. */
};

MeiroActionBot *
meiro_action_bot_new (const MeiroGameModule *game, gconstpointer setup, MeiroActionPolicy policy, gint64 seed)
{
  return g_memdup2 (
      &(MeiroActionBot){
          game, setup, policy, { (guint64) seed ^ SEED_TWIST }, g_malloc (game->rules->state_size (setup)) },
      sizeof (MeiroActionBot));
}

void
meiro_action_bot_free (MeiroActionBot *action_bot)
{
  g_free (action_bot->trial);
  g_free (action_bot);
}

static MeiroInput
with_button (const MeiroActionBot *action_bot, gconstpointer state, MeiroInput steering, gboolean wants)
{
  steering.buttons &= ~MEIRO_BUTTON_ACTION;
  if (meiro_twist_button_for (meiro_twist_dials_find (action_bot->game->rules->twist_dials, state), wants))
    steering.buttons |= MEIRO_BUTTON_ACTION;
  return steering;
}

/* How long it would live, as far as it sees. The copy has another future than the game's. */
static int
foresee (MeiroActionBot *action_bot, gconstpointer state, MeiroInput steering, gboolean wants, guint32 seed)
{
  const MeiroGameModule *game = action_bot->game;
  int deaths = game->rules->status (action_bot->setup, state).deaths;
  int ticks = 0;

  memcpy (action_bot->trial, state, game->rules->state_size (action_bot->setup));
  game->rules->reseed (action_bot->trial, seed);
  for (; ticks < game->rules->twist_dials->sight_ticks; ticks++)
    {
      game->rules->step (action_bot->setup, action_bot->trial,
                         with_button (action_bot, action_bot->trial, steering, wants), NULL);
      if (game->rules->status (action_bot->setup, action_bot->trial).deaths > deaths)
        break;
    }
  return ticks;
}

static void
think (MeiroActionBot *action_bot, gconstpointer state, MeiroInput steering)
{
  guint32 seed = meiro_random_next (&action_bot->random);

  action_bot->ticks_left = action_bot->policy == MEIRO_POLICY_RANDOM
                               ? meiro_random_below (&action_bot->random, LONGEST_WHIM)
                               : TICKS_BETWEEN_LOOKS - 1;
  if (action_bot->policy == MEIRO_POLICY_SKILLED)
    {
      int without = foresee (action_bot, state, steering, FALSE, seed);

      action_bot->wants = without < action_bot->game->rules->twist_dials->sight_ticks
                          && foresee (action_bot, state, steering, TRUE, seed) > without;
    }
  else
    action_bot->wants =
        action_bot->policy == MEIRO_POLICY_RANDOM ? seed % 2 == 0 : action_bot->policy == MEIRO_POLICY_ALWAYS;
}

MeiroInput
meiro_action_bot_decide (MeiroActionBot *action_bot, gconstpointer state, MeiroInput steering)
{
  if (action_bot->ticks_left-- == 0)
    think (action_bot, state, steering);
  return with_button (action_bot, state, steering, action_bot->wants);
}
