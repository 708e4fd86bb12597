#include "core/lab/twist-trial.h"

#include "core/engine/bot.h"

#include <glib/gi18n.h>

/* Two and a half minutes. */
#define LONGEST_GAME_TICKS 9000
#define TICKS_BETWEEN_STOP_CHECKS 64

/* Clearing this much food counts as clearing a larger level, since there is no time for the rest. */
#define MAX_FOOD 300

#define MIN_LOSSES 0.25
#define MIN_LEAD 0.15

static gboolean
is_stopped (const MeiroTwistTrial *trial)
{
  return trial->should_stop != NULL && trial->should_stop (trial->data);
}

static MeiroStatus
play_game (const MeiroTwistTrial *trial, gpointer state, MeiroActionPolicy policy, MeiroTwistSpec spec,
           gint64 seed)
{
  const MeiroSession *session = trial->session;
  const MeiroGameModule *game = session->game;
  g_autoptr (MeiroBot) bot = meiro_bot_new (game, session->setup, MEIRO_GRADE_NOVICE, seed);
  MeiroStatus status = meiro_session_status (session);
  int enough = status.food_left - MAX_FOOD;

  memcpy (state, session->state, session->state_size);
  *meiro_twist_dials_find (game->rules->twist_dials, state) =
      meiro_twist_begin (game->rules->twist_dials->dials, spec);
  game->rules->reseed (state, seed);
  meiro_bot_set_policy (bot, policy);
  while (status.result == MEIRO_RESULT_UNDECIDED && status.deaths == 0 && status.food_left > enough
         && status.tick < LONGEST_GAME_TICKS
         && (status.tick % TICKS_BETWEEN_STOP_CHECKS != 0 || !is_stopped (trial)))
    {
      game->rules->step (session->setup, state, meiro_bot_decide (bot, state), NULL);
      status = game->rules->status (session->setup, state);
    }
  return status;
}

static void
play_games (const MeiroTwistTrial *trial, MeiroActionPolicy policy, MeiroTwistRating *rating)
{
  g_autofree void *state = g_malloc (trial->session->state_size);
  int n_food = meiro_session_status (trial->session).food_left;
  gint64 n_cleared = 0;
  int n_lost = 0;

  for (int game = 0; game < trial->n_games && !is_stopped (trial); game++)
    {
      MeiroStatus status =
          play_game (trial, state, policy, rating->spec, (gint64) ((guint64) trial->first_seed + game));

      n_cleared += CLAMP (n_food - status.food_left, 0, MAX_FOOD);
      n_lost += status.deaths;
    }
  rating->progress[policy] = (double) n_cleared / MIN (n_food, MAX_FOOD) / trial->n_games;
  rating->losses[policy] = (double) n_lost / trial->n_games;
}

double
meiro_twist_trial_baseline (const MeiroTwistTrial *trial)
{
  MeiroTwistRating rating = { 0 };

  play_games (trial, MEIRO_POLICY_NEVER, &rating);
  return rating.progress[MEIRO_POLICY_NEVER];
}

MeiroTwistRating
meiro_twist_trial_rate (const MeiroTwistTrial *trial, MeiroTwistSpec spec)
{
  MeiroTwistRating rating = { spec, trial->session->options.difficulty };

  for (MeiroActionPolicy policy = 0; policy < MEIRO_N_POLICIES; policy++)
    play_games (trial, policy, &rating);
  return rating;
}

static double
best_unskilled (const MeiroTwistRating *rating)
{
  return MAX (rating->progress[MEIRO_POLICY_NEVER],
              MAX (rating->progress[MEIRO_POLICY_ALWAYS], rating->progress[MEIRO_POLICY_RANDOM]));
}

char *
meiro_twist_rating_describe (const MeiroTwistRating *rating)
{
  return g_strdup_printf (
      _ ("With one life on level %d, a skilled bot cleared %.0f%% and the best clumsy one %.0f%%."),
      rating->difficulty, 100 * rating->progress[MEIRO_POLICY_SKILLED], 100 * best_unskilled (rating));
}

static double
fewest_losses (const MeiroTwistRating *rating)
{
  double fewest = 1;

  for (MeiroActionPolicy policy = 0; policy < MEIRO_N_POLICIES; policy++)
    fewest = MIN (fewest, rating->losses[policy]);
  return fewest;
}

/* The penalty starts above MIN_LOSSES, since a few games give only a rough measure. */
double
meiro_twist_rating_fitness (const MeiroTwistRating *rating)
{
  return rating->progress[MEIRO_POLICY_SKILLED] - best_unskilled (rating)
         - 2 * MAX (1.5 * MIN_LOSSES - fewest_losses (rating), 0);
}

gboolean
meiro_twist_rating_is_fit (const MeiroTwistRating *rating)
{
  return rating->progress[MEIRO_POLICY_SKILLED] - best_unskilled (rating) >= MIN_LEAD
         && fewest_losses (rating) >= MIN_LOSSES;
}
