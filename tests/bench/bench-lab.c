/* The lab's speeds, by the clock on the wall. */
#include "core/engine/bot.h"
#include "core/engine/pack.h"
#include "core/engine/timeline.h"
#include "core/lab/solver.h"
#include "core/level/settings.h"
#include "editor/model/lab.h"
#include "tests/bench/measuring.h"
#include "tests/support/maze-support.h"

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
      meiro_session_prepare (&maze_game, level, &MEIRO_DEFAULT_START, at_once, NULL);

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
  g_autoptr (MeiroSession) session = meiro_session_new (&maze_game, level, &MEIRO_DEFAULT_START, NULL);
  double best[] = { G_MAXDOUBLE, G_MAXDOUBLE };

  for (int round = 0; round < 6; round++)
    {
      gint64 start = g_get_monotonic_time ();

      meiro_report_free (meiro_batch_run (&(MeiroBatch){ MEIRO_GRADED_BOTS, 250, 1 + round % 2 }, session));

      double seconds = bench_seconds_since (start);

      best[round % 2] = MIN (best[round % 2], seconds);
    }
  printf ("# 1,000 games: %.2f s with two jobs, target 5 s; %.2f times as fast as one, target 1.7\n", best[1],
          best[0] / best[1]);
}

static void
time_seeking (const char *name, MeiroLevel *taken)
{
  g_autoptr (MeiroLevel) level = taken;
  g_autoptr (MeiroSession) session = meiro_session_new (&maze_game, level, &MEIRO_DEFAULT_START, NULL);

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
  g_test_add_func ("/lab/seeking", test_seeking);
  g_test_add_func ("/lab/cancelling", test_cancelling);
  return test_run ();
}
