#include "core/lab/batch.h"

#include "core/engine/bot.h"
#include "core/engine/replay/replay.h"
#include "core/lab/parallel.h"

#include <stdatomic.h>

/* A large level gets a longer time limit. A bot that runs out of time has not cleared it. */
#define TICKS_PER_FOOD 40
#define LAST_FOOD_SHARE 10
#define TICKS_BETWEEN_CANCEL_CHECKS 8

typedef struct
{
  const MeiroBatch *batch;
  const MeiroSession *session;
  MeiroGrade grades[MEIRO_N_GRADES];
  int n_grades;
  MeiroReport **parts; /* One for each job. */
  atomic_int next_game;
} Run;

static MeiroReport *
report_new (const MeiroSession *session)
{
  MeiroReport *report = g_new0 (MeiroReport, 1);

  report->game = session->game;
  report->n_food = meiro_session_status (session).food_left;
  for (MeiroHeat heat = 0; heat < MEIRO_N_HEATS; heat++)
    report->heat[heat] = g_new0 (guint64, meiro_level_area (session->level));
  return report;
}

void
meiro_report_free (MeiroReport *report)
{
  for (MeiroHeat heat = 0; heat < MEIRO_N_HEATS; heat++)
    g_free (report->heat[heat]);
  g_free (report);
}

/* A cell outside the level, as in a wrap, counts for the nearest edge cell. */
static void
add_heat (guint64 *heat, const MeiroLevel *level, MeiroPoint cell)
{
  heat[meiro_level_index (level, meiro_level_clamp (level, cell))]++;
}

static void
note_food (MeiroReport *report, const MeiroSession *session, const MeiroEvents *events)
{
  for (int i = 0; i < events->length; i++)
    if (session->rules->events[events->items[i].kind].is_food)
      add_heat (report->heat[MEIRO_HEAT_LAST_FOOD], session->level, events->items[i].cell);
}

/* In a turn-based game a death can happen far from the player, and a designer wants that cell. */
static MeiroPoint
find_death (const MeiroSession *session, gconstpointer state, const MeiroEvents *events)
{
  for (int i = 0; session->rules->turns != NULL && i < events->length; i++)
    if (session->rules->events[events->items[i].kind].is_death && events->items[i].has_cell)
      return events->items[i].cell;
  return session->rules->locate_player (session->setup, state).cell;
}

static void
step_for_heat (MeiroReport *report, const MeiroSession *session, gpointer state, MeiroInput input,
               int food_left)
{
  const MeiroGameModule *game = session->game;
  gboolean is_near_end = food_left <= MAX (report->n_food / LAST_FOOD_SHARE, 1);
  MeiroEvents events;

  /* Turn-based games have few ticks, so always collect their events. */
  events.length = 0;
  game->rules->step (session->setup, state, input,
                     is_near_end || game->rules->turns != NULL ? &events : NULL);
  if (is_near_end)
    note_food (report, session, &events);
  add_heat (report->heat[MEIRO_HEAT_TRAFFIC], session->level,
            game->rules->locate_player (session->setup, state).cell);
  if (game->rules->status (session->setup, state).deaths > 0)
    add_heat (report->heat[MEIRO_HEAT_DEATHS], session->level, find_death (session, state, &events));
}

static void
add_game (MeiroReport *report, MeiroGrade grade, MeiroStatus status)
{
  MeiroTally *tally = &report->tallies[grade];
  int time = (int) meiro_game_measure_time (report->game, status.tick);

  tally->n_games++;
  tally->n_cleared += status.result == MEIRO_RESULT_CLEARED;
  tally->food_eaten += MAX (report->n_food - status.food_left, 0); /* Some food grows. */
  tally->ticks += status.tick;
  tally->deaths[MIN (time, MEIRO_SURVIVAL_TIME - 1)] += status.deaths;
}

static void
play_game (const Run *run, MeiroReport *report, gpointer state, MeiroGrade grade, gint64 seed)
{
  const MeiroSession *session = run->session;
  const MeiroGameModule *game = session->game;
  gconstpointer setup = session->setup;
  g_autoptr (MeiroBot) bot = meiro_bot_new (game, setup, grade, seed);
  int last_tick = MAX (MEIRO_USUAL_TICKS, TICKS_PER_FOOD * report->n_food);
  gboolean has_heat = run->batch->gathers_heat;
  MeiroStatus status = meiro_session_status (session);

  memcpy (state, session->state, session->state_size);
  game->rules->reseed (state, seed);
  while (status.result == MEIRO_RESULT_UNDECIDED && status.deaths == 0 && status.tick < last_tick)
    {
      if ((guint) status.tick % TICKS_BETWEEN_CANCEL_CHECKS == 0
          && g_cancellable_is_cancelled (run->batch->cancellable))
        return;
      if (has_heat)
        step_for_heat (report, session, state, meiro_bot_decide (bot, state), status.food_left);
      else
        game->rules->step (setup, state, meiro_bot_decide (bot, state), NULL);
      status = game->rules->status (setup, state);
    }
  add_game (report, grade, status);
}

static void
work (int job, gpointer data)
{
  Run *run = data;
  const MeiroBatch *batch = run->batch;
  g_autofree void *state = g_malloc (run->session->state_size);
  int n_games = batch->n_games * run->n_grades;

  run->parts[job] = report_new (run->session);
  for (int game; !g_cancellable_is_cancelled (batch->cancellable) && (game = run->next_game++) < n_games;)
    {
      play_game (run, run->parts[job], state, run->grades[game % run->n_grades],
                 (gint64) ((guint64) run->session->options.seed + game / run->n_grades));
      if (job == 0 && batch->on_progress != NULL)
        batch->on_progress ((game + 1.0) / n_games, batch->data);
    }
}

static void
add_report (MeiroReport *sum, const MeiroReport *part, gsize n_cells)
{
  for (MeiroGrade grade = 0; grade < MEIRO_N_GRADES; grade++)
    {
      MeiroTally *tally = &sum->tallies[grade];
      const MeiroTally *more = &part->tallies[grade];

      tally->n_games += more->n_games;
      tally->n_cleared += more->n_cleared;
      tally->food_eaten += more->food_eaten;
      tally->ticks += more->ticks;
      for (int time = 0; time < MEIRO_SURVIVAL_TIME; time++)
        tally->deaths[time] += more->deaths[time];
    }
  for (MeiroHeat heat = 0; heat < MEIRO_N_HEATS; heat++)
    for (gsize cell = 0; cell < n_cells; cell++)
      sum->heat[heat][cell] += part->heat[heat][cell];
}

MeiroReport *
meiro_batch_run (const MeiroBatch *batch, const MeiroSession *session)
{
  g_autofree MeiroReport **parts = g_new (MeiroReport *, batch->n_jobs);
  g_autoptr (MeiroReport) report = report_new (session);
  Run run = { batch, session, .parts = parts };

  for (MeiroGrade grade = 0; grade < MEIRO_N_GRADES; grade++)
    if (batch->grades & 1U << grade)
      run.grades[run.n_grades++] = grade;
  meiro_parallel_run (batch->n_jobs, work, &run);
  for (int job = 0; job < batch->n_jobs; job++)
    {
      add_report (report, parts[job], meiro_level_area (session->level));
      meiro_report_free (parts[job]);
    }
  if (g_cancellable_is_cancelled (batch->cancellable))
    return NULL;
  if (session->game->solver->prove != NULL)
    report->proof = session->game->solver->prove (session->setup);
  return g_steal_pointer (&report);
}

/* Half of the rating comes from the share of games cleared, and half from the share of food eaten. */
double
meiro_report_rate (const MeiroReport *report)
{
  double won = 0;
  double played = 0;

  for (MeiroGrade grade = 0; grade < MEIRO_N_GRADES; grade++)
    {
      const MeiroTally *tally = &report->tallies[grade];

      won += ((double) tally->n_cleared + (double) tally->food_eaten / report->n_food) / 2;
      played += (double) tally->n_games;
    }
  return 5 - 4 * won / played;
}
