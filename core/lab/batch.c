#include "core/lab/batch.h"

#include "core/engine/bot.h"
#include "core/engine/replay/replay.h"
#include "core/lab/parallel.h"

#include <stdatomic.h>

#define LAST_FOOD_SHARE 10
#define TICKS_BETWEEN_CANCEL_CHECKS 16
#define TICKS_AFTER_DEATH 200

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
  report->deaths = g_new0 (MeiroBotGame, meiro_level_area (session->level));
  return report;
}

void
meiro_report_free (MeiroReport *report)
{
  for (MeiroHeat heat = 0; heat < MEIRO_N_HEATS; heat++)
    g_free (report->heat[heat]);
  g_free (report->deaths);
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

/* Before the cell's deaths are counted. */
static void
keep_better_death (MeiroReport *report, gsize cell, MeiroBotGame game)
{
  MeiroBotGame kept = report->deaths[cell];

  if (report->heat[MEIRO_HEAT_DEATHS][cell] == 0 || game.grade > kept.grade
      || (game.grade == kept.grade && game.seed < kept.seed))
    report->deaths[cell] = game;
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
               int food_left, MeiroBotGame played)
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
  if (game->rules->status (session->setup, state).deaths == 0)
    return;

  MeiroPoint cell = meiro_level_clamp (session->level, find_death (session, state, &events));

  keep_better_death (report, meiro_level_index (session->level, cell), played);
  add_heat (report->heat[MEIRO_HEAT_DEATHS], session->level, cell);
}

static void
add_game (MeiroReport *report, MeiroGrade grade, MeiroStatus status)
{
  MeiroTally *tally = &report->tallies[grade];
  int time = (int) meiro_game_measure_time (report->game, status.tick);

  tally->n_games++;
  tally->n_cleared += status.result == MEIRO_RESULT_CLEARED;
  tally->n_timed_out += status.result == MEIRO_RESULT_UNDECIDED && status.deaths == 0;
  tally->food_eaten += MAX (report->n_food - status.food_left, 0); /* Some food grows. */
  tally->ticks += status.tick;
  tally->deaths[MIN (time, MEIRO_SURVIVAL_TIME - 1)] += status.deaths;
}

static gboolean
should_stop (const MeiroBatch *batch)
{
  return g_cancellable_is_cancelled (batch->cancellable)
         || (batch->deadline != 0 && g_get_monotonic_time () > batch->deadline);
}

static void
play_game (const Run *run, MeiroReport *report, gpointer state, MeiroGrade grade, gint64 seed)
{
  const MeiroSession *session = run->session;
  const MeiroGameModule *game = session->game;
  gconstpointer setup = session->setup;
  g_autoptr (MeiroBot) bot = meiro_bot_new (game, setup, grade, seed);
  int last_tick = meiro_bot_find_last_tick (session);
  gboolean has_heat = run->batch->gathers_heat;
  MeiroStatus status = meiro_session_status (session);

  memcpy (state, session->state, session->state_size);
  game->rules->reseed (state, seed);
  while (status.result == MEIRO_RESULT_UNDECIDED && status.deaths == 0 && status.tick < last_tick)
    {
      if ((guint) status.tick % TICKS_BETWEEN_CANCEL_CHECKS == 0 && should_stop (run->batch))
        return;
      if (has_heat)
        step_for_heat (report, session, state, meiro_bot_decide (bot, state), status.food_left,
                       (MeiroBotGame){ seed, grade });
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
  for (int game; !should_stop (batch) && (game = run->next_game++) < n_games;)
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
      tally->n_timed_out += more->n_timed_out;
      tally->food_eaten += more->food_eaten;
      tally->ticks += more->ticks;
      for (int time = 0; time < MEIRO_SURVIVAL_TIME; time++)
        tally->deaths[time] += more->deaths[time];
    }
  for (gsize cell = 0; cell < n_cells; cell++)
    if (part->heat[MEIRO_HEAT_DEATHS][cell] > 0)
      keep_better_death (sum, cell, part->deaths[cell]);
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
  if (should_stop (batch))
    return NULL;
  if (session->game->solver->prove != NULL)
    report->proof = session->game->solver->prove (session->setup);
  return g_steal_pointer (&report);
}

MeiroHeatMap
meiro_report_get_heat_map (const MeiroReport *report, MeiroHeat heat)
{
  double hottest[MEIRO_N_HEATS] = {
    [MEIRO_HEAT_DEATHS] = 0.1,
    [MEIRO_HEAT_TRAFFIC] = report->game->rules->turns != NULL ? 1 : 120,
    [MEIRO_HEAT_LAST_FOOD] = 1,
  };
  MeiroHeatMap map = { report->heat[heat], 0, hottest[heat] };

  for (MeiroGrade grade = 0; grade < MEIRO_N_GRADES; grade++)
    map.n_games += report->tallies[grade].n_games;
  return map;
}

int
meiro_batch_replay (MeiroSession *session, MeiroBotGame game, GCancellable *cancellable)
{
  meiro_session_restart (session, game.seed);

  g_autoptr (MeiroBot) bot = meiro_bot_new (session->game, session->setup, game.grade, game.seed);

  while (meiro_session_is_running (session, G_MAXINT) && meiro_session_status (session).deaths == 0
         && !g_cancellable_is_cancelled (cancellable))
    meiro_session_step (session, meiro_bot_decide (bot, session->state), NULL);

  int death = meiro_session_status (session).tick;
  int last_tick = death + (session->rules->turns != NULL ? 0 : TICKS_AFTER_DEATH);

  while (meiro_session_is_running (session, last_tick))
    meiro_session_step (session, MEIRO_NO_INPUT, NULL);
  return death;
}
