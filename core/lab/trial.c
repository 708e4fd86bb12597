#include "core/lab/trial.h"

#include "core/engine/bot.h"

#include <glib/gi18n.h>

/* Two and a half minutes. */
#define LONGEST_GAME_TICKS 9000
#define TICKS_BETWEEN_LOOKS 64

/* In a level with more, this much counts as all of it, since nobody could clear the rest in the time. */
#define MOST_FOOD 300

#define LEAST_LOSSES 0.25
#define LEAST_LEAD 0.15

static gboolean
is_stopped (const MeiroTrial *trial)
{
  return trial->should_stop != NULL && trial->should_stop (trial->data);
}

static MeiroStatus
play_game (const MeiroTrial *trial, gpointer state, MeiroKnack knack, MeiroGene gene, gint64 seed)
{
  const MeiroSession *session = trial->session;
  const MeiroGame *game = session->game;
  g_autoptr (MeiroBot) bot = meiro_bot_new (game, session->setup, MEIRO_GRADE_NOVICE, seed);
  MeiroStatus status = meiro_session_status (session);
  int enough = status.food_left - MOST_FOOD;

  memcpy (state, session->state, session->state_size);
  *meiro_twisting_find (game->twisting, state) = meiro_twist_begin (game->twisting->dials, gene);
  game->reseed (state, seed);
  meiro_bot_set_knack (bot, knack);
  while (status.result == MEIRO_RESULT_UNDECIDED && status.deaths == 0 && status.food_left > enough
         && status.tick < LONGEST_GAME_TICKS
         && (status.tick % TICKS_BETWEEN_LOOKS != 0 || !is_stopped (trial)))
    {
      game->step (session->setup, state, meiro_bot_decide (bot, state), NULL);
      status = game->status (session->setup, state);
    }
  return status;
}

static void
play_games (const MeiroTrial *trial, MeiroKnack knack, MeiroVerdict *verdict)
{
  g_autofree void *state = g_malloc (trial->session->state_size);
  int n_food = meiro_session_status (trial->session).food_left;
  gint64 n_cleared = 0;
  int n_lost = 0;

  for (int game = 0; game < trial->n_games && !is_stopped (trial); game++)
    {
      MeiroStatus status =
          play_game (trial, state, knack, verdict->gene, (gint64) ((guint64) trial->first_seed + game));

      n_cleared += CLAMP (n_food - status.food_left, 0, MOST_FOOD);
      n_lost += status.deaths;
    }
  verdict->progress[knack] = (double) n_cleared / MIN (n_food, MOST_FOOD) / trial->n_games;
  verdict->losses[knack] = (double) n_lost / trial->n_games;
}

double
meiro_trial_baseline (const MeiroTrial *trial)
{
  MeiroVerdict verdict = { 0 };

  play_games (trial, MEIRO_KNACK_NEVER, &verdict);
  return verdict.progress[MEIRO_KNACK_NEVER];
}

MeiroVerdict
meiro_trial_judge (const MeiroTrial *trial, MeiroGene gene)
{
  MeiroVerdict verdict = { gene, trial->session->opening.difficulty };

  for (MeiroKnack knack = 0; knack < MEIRO_N_KNACKS; knack++)
    play_games (trial, knack, &verdict);
  return verdict;
}

static double
best_clumsy (const MeiroVerdict *verdict)
{
  return MAX (verdict->progress[MEIRO_KNACK_NEVER],
              MAX (verdict->progress[MEIRO_KNACK_ALWAYS], verdict->progress[MEIRO_KNACK_RANDOM]));
}

char *
meiro_verdict_describe (const MeiroVerdict *verdict)
{
  return g_strdup_printf (
      _ ("With one life on level %d, a skilled bot cleared %.0f%% and the best clumsy one %.0f%%."),
      verdict->difficulty, 100 * verdict->progress[MEIRO_KNACK_SKILLED], 100 * best_clumsy (verdict));
}

static double
fewest_losses (const MeiroVerdict *verdict)
{
  double fewest = 1;

  for (MeiroKnack knack = 0; knack < MEIRO_N_KNACKS; knack++)
    fewest = MIN (fewest, verdict->losses[knack]);
  return fewest;
}

/* The search keeps a margin above the least, since a few games measure it roughly. */
double
meiro_verdict_fitness (const MeiroVerdict *verdict)
{
  return verdict->progress[MEIRO_KNACK_SKILLED] - best_clumsy (verdict)
         - 2 * MAX (1.5 * LEAST_LOSSES - fewest_losses (verdict), 0);
}

gboolean
meiro_verdict_is_fit (const MeiroVerdict *verdict)
{
  return verdict->progress[MEIRO_KNACK_SKILLED] - best_clumsy (verdict) >= LEAST_LEAD
         && fewest_losses (verdict) >= LEAST_LOSSES;
}
