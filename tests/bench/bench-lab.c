/* The lab's speeds, by the clock on the wall. */
#include "core/engine/bot.h"
#include "core/engine/pack.h"
#include "core/engine/timeline.h"
#include "core/lab/balance.h"
#include "core/lab/generator.h"
#include "core/lab/solver.h"
#include "core/level/settings.h"
#include "editor/model/lab.h"
#include "tests/bench/measuring.h"
#include "tests/support/maze-support.h"
#include "tests/support/random-maze.h"

#include <stdio.h>

#define HOUR_TICKS 218182

static MeiroLevel *
usual_level (const char *override)
{
  MeiroLevel *level = bench_usual_maze ();

  g_assert_true (override == NULL || meiro_settings_override (level, override, NULL));
  return level;
}

/* It comes first, since it reads the peak of the whole process. */
static void
test_table (void)
{
  g_autoptr (MeiroLevel) level = usual_level ("book=pincer");
  g_autoptr (GCancellable) at_once = g_cancellable_new ();
  double before = bench_megabytes ("self", "VmHWM");

  gint64 start = g_get_monotonic_time ();
  g_autoptr (MeiroSession) session =
      meiro_session_prepare (&maze_game, level, &MEIRO_DEFAULT_START (level), at_once, NULL);

  g_assert_nonnull (session);
  printf ("# pursuit table: %.2f s and %.1f MB, target 1 s and 32 MB\n", bench_seconds_since (start),
          bench_megabytes ("self", "VmHWM") - before);
}

static void
time_solver (const char *name, const MeiroLevel *level, int difficulty, MeiroGoal goal, int target)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (MeiroSession) session =
      meiro_session_new (&maze_game, level, &(MeiroStartOptions){ difficulty, 1 }, NULL);

  g_assert_true (meiro_solve (session, &(MeiroSolveOptions){ goal, 2 * G_TIME_SPAN_MINUTE, 2 }));
  printf ("# solving %s on level %d: %.2f s for %d points, target %d s\n", name, difficulty,
          bench_seconds_since (start), state_of (session)->score, target);
}

static void
test_solver (void)
{
  static const int difficulties[] = { 1, 5, 21 };
  g_autoptr (MeiroLevel) level = usual_level (NULL);
  g_autoptr (GPtrArray) bundled = meiro_bundled_levels (&maze_game);

  for (gsize i = 0; i < G_N_ELEMENTS (difficulties); i++)
    time_solver ("the usual maze", level, difficulties[i], MEIRO_GOAL_CLEAR, 1);
  time_solver ("it perfectly", level, 1, MEIRO_GOAL_PERFECT, 30);
  for (int is_full = 0; is_full <= 1; is_full++)
    {
      g_autoptr (MeiroLevel) labyrinth = test_labyrinth (101, is_full);

      time_solver (is_full ? "a labyrinth full of dots" : "a labyrinth with one dot", labyrinth, 1,
                   MEIRO_GOAL_CLEAR, 1);
    }
  for (guint i = 0; i < bundled->len; i++)
    {
      g_autofree char *title =
          meiro_settings_get_text (bundled->pdata[i], &meiro_common_settings[MEIRO_TITLE]);

      time_solver (title, bundled->pdata[i], 1, MEIRO_GOAL_CLEAR, 2);
    }
}

static void
test_batch (void)
{
  g_autoptr (MeiroLevel) level = usual_level (NULL);
  g_autoptr (MeiroSession) session =
      meiro_session_new (&maze_game, level, &MEIRO_DEFAULT_START (level), NULL);
  double best[] = { G_MAXDOUBLE, G_MAXDOUBLE };

  for (int round = 0; round < 6; round++)
    {
      gint64 start = g_get_monotonic_time ();

      meiro_report_free (meiro_batch_run (&(MeiroBatch){ MEIRO_GRADED_BOTS, 250, 1 + round % 2 }, session));

      double seconds = bench_seconds_since (start);

      best[round % 2] = MIN (best[round % 2], seconds);
    }
  printf ("# 1,000 games: %.2f s with two jobs, target 1.5 s; %.2f times as fast as one, target 1.7\n",
          best[1], best[0] / best[1]);
}

/* From the usual start, and from a corner, where every ghost is far off. */
static void
time_team (const char *name, MeiroLevel *taken, const char *ghosts)
{
  g_autoptr (MeiroLevel) level = taken;

  g_assert_true (meiro_settings_override (level, "book=pincer", NULL)
                 && meiro_settings_override (level, ghosts, NULL));
  for (int is_far = 0; is_far <= 1; is_far++)
    {
      g_autoptr (GArray) dots = meiro_level_find (level, MAZE_DOT);
      g_autoptr (MeiroSession) session = meiro_session_new (
          &maze_game, level, &(MeiroStartOptions){ 1, 1, 9, .has_start = is_far, meiro_points_get (dots, 0) },
          NULL);
      g_autoptr (MeiroBot) bot = meiro_bot_new (&maze_game, session->setup, MEIRO_GRADE_EXPERT, 1);
      double seconds = 0;
      int n_ticks = 0;

      while (meiro_session_is_running (session, 6000))
        {
          MeiroInput input = meiro_bot_decide (bot, session->state);
          gint64 start = g_get_monotonic_time ();

          n_ticks += state_of (session)->phase == MAZE_PHASE_PLAY;
          meiro_session_step (session, input, NULL);
          seconds += bench_seconds_since (start);
        }
      printf ("# a pincer tick on %s with %s, from %s: %.3f ms, target 0.1 ms\n", name, ghosts,
              is_far ? "far off" : "nearby", 1000 * seconds / n_ticks);
    }
}

static void
test_team (void)
{
  time_team ("the largest maze", bench_maze (MEIRO_MAX_SIDE, MEIRO_MAX_SIDE), "ghosts=4");
  time_team ("the largest maze", bench_maze (MEIRO_MAX_SIDE, MEIRO_MAX_SIDE), "ghosts=16");
}

static double
rate_afresh (const MeiroLevel *level)
{
  g_autoptr (MeiroSession) session =
      meiro_session_new (&maze_game, level, &(MeiroStartOptions){ 1, 1000000 }, NULL);
  g_autoptr (MeiroReport) report = meiro_batch_run (&(MeiroBatch){ MEIRO_GRADED_BOTS, 250, 2 }, session);

  return meiro_report_rate (report).value;
}

static void
stop_at_first (const MeiroSuggestions *suggestions, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

/* On the bundled mazes, and generated ones to make ten. */
static void
test_balance (void)
{
  g_autoptr (GPtrArray) levels = meiro_bundled_levels (&maze_game);
  int n_moved[2] = { 0 };
  double longest = 0;
  double firsts[20];

  while (levels->len < 10)
    g_ptr_array_add (levels,
                     meiro_generate (&(MeiroGenerateRequest){ &maze_game, { 28, 31 }, levels->len }, NULL));
  for (int i = 0; i < 20; i++)
    {
      const MeiroLevel *level = levels->pdata[i / 2];
      g_autoptr (MeiroSession) session = test_begin (level);
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      double before = rate_afresh (level);
      int sign = i % 2 == 0 ? -1 : 1;
      MeiroBalanceOptions options = { CLAMP (before + 0.6 * sign, 1, 5),
                                      .time_limit = MEIRO_BALANCE_SECONDS * G_TIME_SPAN_SECOND, 2 };
      gint64 start = g_get_monotonic_time ();
      g_autoptr (MeiroLevel) balanced = meiro_balance (session, &options).level;
      double seconds = bench_seconds_since (start);
      double after = balanced != NULL ? rate_afresh (balanced) : before;

      options = (MeiroBalanceOptions){
        3 + 2 * sign, .time_limit = options.time_limit, 2, cancellable, NULL, stop_at_first, cancellable
      };
      start = g_get_monotonic_time ();
      meiro_balance_suggest (session, &options);
      firsts[i] = bench_seconds_since (start);
      printf ("# maze %d: from %.2f to %.2f in %.1f s; first suggestion in %.1f s\n", i / 2 + 1, before,
              after, seconds, firsts[i]);
      n_moved[i % 2] += sign * (after - before) >= 0.3;
      longest = MAX (longest, seconds);
    }
  printf ("# balance moved %d of 10 easier and %d harder, target 8, in at most %.1f s, target 20 s\n",
          n_moved[0], n_moved[1], longest);
  printf ("# the first suggestion: median %.1f s, slowest %.1f s, target 3 s\n",
          bench_percentile (firsts, 20, 50), bench_percentile (firsts, 20, 100));
}

static void
time_seeking (const char *name, MeiroLevel *taken)
{
  g_autoptr (MeiroLevel) level = taken;
  g_autoptr (MeiroSession) session =
      meiro_session_new (&maze_game, level, &MEIRO_DEFAULT_START (level), NULL);

  g_autoptr (MeiroTimeline) timeline = meiro_timeline_new (session);
  g_autoptr (MeiroBot) bot = meiro_bot_new (&maze_game, session->setup, MEIRO_GRADE_RANDOM, 1);
  MeiroRandom random = { 1 };
  double slowest = 0;

  /* Nobody lasts an hour, so lives and food are topped up. The seeks cost the same. */
  for (int tick = 0; tick < HOUR_TICKS; tick++)
    {
      state_of (session)->lives = 3;
      state_of (session)->food_eaten = 0;
      meiro_timeline_step (timeline, meiro_bot_decide (bot, session->state), NULL);
    }
  g_assert_cmpint (meiro_timeline_get_last (timeline), ==, HOUR_TICKS);
  for (int i = 0; i < 1000; i++)
    {
      gint64 start = g_get_monotonic_time ();

      meiro_timeline_seek (timeline, meiro_random_below (&random, HOUR_TICKS));

      double seconds = bench_seconds_since (start);

      slowest = MAX (slowest, seconds);
    }
  printf ("# an hour of %s: %.1f MB, target 32 MB; slowest of 1,000 seeks %.2f ms, target 16 ms\n", name,
          (double) meiro_timeline_measure (timeline) / 1e6, 1000 * slowest);
}

static void
time_cancelling (const char *name, MeiroLevel *taken)
{
  g_autoptr (MeiroLevel) level = taken;
  g_autoptr (MeiroDocument) document = meiro_document_new (level);
  g_autoptr (MeiroLab) lab = meiro_lab_new (document);
  double slowest = 0;

  for (int round = 0; round < 12; round++)
    {
      MeiroLevel *stroke = meiro_level_copy (level);

      stroke->cells[0] = stroke->cells[0] == MAZE_VOID ? MAZE_WALL : MAZE_VOID;
      meiro_document_preview (document, NULL);
      meiro_lab_set_wanted (lab, MEIRO_EXPERIMENT_SOLVE, TRUE);
      meiro_lab_set_wanted (lab, MEIRO_EXPERIMENT_BATCH, TRUE);
      test_wait_until (test_count_threads ("lab") > 0);
      test_linger (round * round * 5);

      gint64 start = g_get_monotonic_time ();

      meiro_document_preview (document, stroke);
      while (test_count_threads ("lab") > 0)
        g_usleep (200);

      double seconds = bench_seconds_since (start);

      slowest = MAX (slowest, seconds);
    }
  printf ("# from a stroke until the lab's threads end, %s: slowest of 12 %.1f ms, target 50 ms\n", name,
          1000 * slowest);
}

static void
test_seeking (void)
{
  time_seeking ("the usual maze", usual_level (NULL));
  time_seeking ("the largest maze", bench_maze (MEIRO_MAX_SIDE, MEIRO_MAX_SIDE));
}

static void
test_cancelling (void)
{
  time_cancelling ("the usual maze", usual_level (NULL));
  time_cancelling ("under pincer", usual_level ("book=pincer"));
  time_cancelling ("the largest maze", bench_maze (MEIRO_MAX_SIDE, MEIRO_MAX_SIDE));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/lab/table", test_table);
  g_test_add_func ("/lab/solver", test_solver);
  g_test_add_func ("/lab/batch", test_batch);
  g_test_add_func ("/lab/team", test_team);
  g_test_add_func ("/lab/balance", test_balance);
  g_test_add_func ("/lab/seeking", test_seeking);
  g_test_add_func ("/lab/cancelling", test_cancelling);
  return test_run ();
}
