#include "core/engine/action-bot.h"

#define TICKS_BETWEEN_DECISIONS 4
#define MAX_RANDOM_HOLD_TICKS 60

/* Separates its random stream from those of the game and the movement. */
#define SEED_SALT G_GUINT64_CONSTANT (0xBB67AE8584CAA73B)

struct MeiroActionBot
{
  const MeiroGameModule *game;
  gconstpointer setup;
  MeiroActionPolicy policy;
  MeiroRandom random;
  gpointer trial; /* A state to look ahead in. */
  gboolean wants_action;
  int ticks_left; /* Until the next decision. */
};

MeiroActionBot *
meiro_action_bot_new (const MeiroGameModule *game, gconstpointer setup, MeiroActionPolicy policy, gint64 seed)
{
  return g_memdup2 (
      &(MeiroActionBot){
          game, setup, policy, { (guint64) seed ^ SEED_SALT }, g_malloc (game->rules->state_size (setup)) },
      sizeof (MeiroActionBot));
}

void
meiro_action_bot_free (MeiroActionBot *self)
{
  g_free (self->trial);
  g_free (self);
}

static MeiroInput
with_button (const MeiroActionBot *self, gconstpointer state, MeiroInput movement, gboolean wants_action)
{
  movement.buttons &= ~MEIRO_BUTTON_ACTION;
  if (meiro_twist_button_for (meiro_twist_dials_find (self->game->rules->twist_dials, state), wants_action))
    movement.buttons |= MEIRO_BUTTON_ACTION;
  return movement;
}

/* Ticks survived, up to the look-ahead limit. The copy is reseeded, so the bot cannot see the real future. */
static int
predict_survival (MeiroActionBot *self, gconstpointer state, MeiroInput movement, gboolean wants_action,
                  guint32 seed)
{
  const MeiroGameModule *game = self->game;
  int deaths = game->rules->status (self->setup, state).deaths;
  int ticks = 0;

  memcpy (self->trial, state, game->rules->state_size (self->setup));
  game->rules->reseed (self->trial, seed);
  for (; ticks < game->rules->twist_dials->lookahead_ticks; ticks++)
    {
      game->rules->step (self->setup, self->trial, with_button (self, self->trial, movement, wants_action),
                         NULL);
      if (game->rules->status (self->setup, self->trial).deaths > deaths)
        break;
    }
  return ticks;
}

static void
choose_action (MeiroActionBot *self, gconstpointer state, MeiroInput movement)
{
  guint32 seed = meiro_random_next (&self->random);

  self->ticks_left = self->policy == MEIRO_POLICY_RANDOM
                         ? meiro_random_below (&self->random, MAX_RANDOM_HOLD_TICKS)
                         : TICKS_BETWEEN_DECISIONS - 1;
  if (self->policy == MEIRO_POLICY_SKILLED)
    {
      int without = predict_survival (self, state, movement, FALSE, seed);

      self->wants_action = without < self->game->rules->twist_dials->lookahead_ticks
                           && predict_survival (self, state, movement, TRUE, seed) > without;
    }
  else
    self->wants_action =
        self->policy == MEIRO_POLICY_RANDOM ? seed % 2 == 0 : self->policy == MEIRO_POLICY_ALWAYS;
}

MeiroInput
meiro_action_bot_decide (MeiroActionBot *self, gconstpointer state, MeiroInput movement)
{
  if (self->ticks_left-- == 0)
    choose_action (self, state, movement);
  return with_button (self, state, movement, self->wants_action);
}
