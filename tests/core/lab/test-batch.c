/* Batches of bots, and what their reports say. */
#include "core/engine/bot.h"
#include "core/engine/pack.h"
#include "core/lab/rating.h"
#include "core/level/settings.h"
#include "tests/support/maze-support.h"

static MeiroReport *
run_batch (const char *text, gint64 seed, int n_games, int n_jobs)
{
  g_autoptr (MeiroSession) session = test_session (text);

  meiro_session_restart (session, seed);
  return meiro_batch_run (&(MeiroBatch){ MEIRO_GRADED_BOTS, n_games, n_jobs, .gathers_heat = TRUE }, session);
}

static void
test_jobs_that_are_refused_a_thread_are_still_done (void)
{
  g_autoptr (MeiroReport) alone = run_batch (YARD, 1, 4, 1);
  g_autoptr (MeiroSession) session = test_session (YARD);

  test_refuse_threads (TRUE);

  g_autoptr (MeiroReport) refused = run_batch (YARD, 1, 4, 3);

  g_assert_true (test_solve (session, MEIRO_GOAL_CLEAR, 3));
  test_refuse_threads (FALSE);
  g_assert_cmpmem (alone->tallies, sizeof alone->tallies, refused->tallies, sizeof refused->tallies);
}

static void
test_batches_are_the_same_for_any_jobs_and_add_up (void)
{
  static const char *const levels[] = { YARD, YARD "[Rules]\nbook=pincer" };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_autoptr (MeiroReport) whole = run_batch (levels[i], 1, 30, 1);
      g_autoptr (MeiroReport) first = run_batch (levels[i], 1, 10, 2);
      g_autoptr (MeiroReport) rest = run_batch (levels[i], 11, 20, 5);

      for (MeiroGrade grade = 0; grade < MEIRO_N_GRADES; grade++)
        {
          g_assert_cmpint (whole->tallies[grade].ticks, ==,
                           first->tallies[grade].ticks + rest->tallies[grade].ticks);
          g_assert_cmpint (whole->tallies[grade].food_eaten, ==,
                           first->tallies[grade].food_eaten + rest->tallies[grade].food_eaten);
        }
      for (MeiroHeat heat = 0; heat < MEIRO_N_HEATS; heat++)
        for (int cell = 0; cell < 15 * 10; cell++)
          g_assert_cmpuint (whole->heat[heat][cell], ==, first->heat[heat][cell] + rest->heat[heat][cell]);
    }
}

static void
test_a_game_of_a_batch_is_the_one_that_run_plays (void)
{
  g_autoptr (MeiroReport) report = run_batch (YARD, 7, 1, 1);
  g_autoptr (MeiroSession) session = test_session (YARD "[Rules]\nlives=1");

  meiro_session_restart (session, 7);
  meiro_bot_play (session, MEIRO_GRADE_GOOD, 36000, NULL, NULL);
  g_assert_cmpint (report->tallies[MEIRO_GRADE_GOOD].ticks, ==, state_of (session)->tick);
}

static void
test_heat_lies_where_things_happen (void)
{
  g_autoptr (MeiroReport) walked = run_batch ("########\n#.....P#\n########\n", 1, 5, 2);
  g_autoptr (MeiroReport) caught = run_batch ("######\n#.GP##\n######\n", 1, 5, 2);

  g_assert_cmpuint (walked->heat[MEIRO_HEAT_LAST_FOOD][8 + 1], ==, 20);
  g_assert_cmpuint (walked->heat[MEIRO_HEAT_LAST_FOOD][8 + 2], ==, 0);
  g_assert_cmpuint (walked->heat[MEIRO_HEAT_TRAFFIC][8 + 3], >=, 20 * (guint64) 8);
  g_assert_cmpuint (walked->heat[MEIRO_HEAT_TRAFFIC][3], ==, 0);
  g_assert_cmpfloat (meiro_report_rate (walked).value, ==, 1);
  g_assert_cmpuint (caught->heat[MEIRO_HEAT_DEATHS][6 + 1] + caught->heat[MEIRO_HEAT_DEATHS][6 + 2]
                        + caught->heat[MEIRO_HEAT_DEATHS][6 + 3],
                    >, 0);
}

static double
rate (const MeiroLevel *level)
{
  g_autoptr (MeiroSession) session = test_begin (level);
  g_autoptr (MeiroReport) report = meiro_batch_run (&(MeiroBatch){ MEIRO_GRADED_BOTS, 40, 2 }, session);

  return meiro_report_rate (report).value;
}

static void
test_the_rating_rises_with_what_makes_a_maze_hard (void)
{
  static const MeiroPoint plugs[] = { { 1, 7 }, { 26, 7 }, { 1, 19 }, { 26, 19 }, { 13, 26 }, { 13, 1 } };
  g_autoptr (GPtrArray) levels = meiro_bundled_levels (&maze_game);
  g_autoptr (MeiroLevel) starved = meiro_level_copy (levels->pdata[0]);
  g_autoptr (MeiroLevel) plugged = meiro_level_copy (levels->pdata[0]);
  g_autoptr (MeiroLevel) haunted = meiro_level_copy (levels->pdata[0]);
  double usual = rate (levels->pdata[0]);

  meiro_level_replace (starved, MAZE_PELLET, MAZE_DOT);
  for (gsize i = 0; i < G_N_ELEMENTS (plugs); i++)
    meiro_level_set (plugged, plugs[i], MAZE_WALL);
  g_assert_true (meiro_settings_override (haunted, "ghosts=6", NULL));
  g_assert_cmpfloat (rate (starved), >, usual + 0.1);
  g_assert_cmpfloat (rate (plugged), >, usual + 0.1);
  g_assert_cmpfloat (rate (haunted), >, usual + 0.1);
}

static void
test_only_the_table_calls_a_maze_inescapable (void)
{
  static const struct
  {
    const char *level;
    const char *reason;
  } cases[] = {
    { YARD "[Rules]\nbook=pincer", "Inescapable" },
    { YARD "[Rules]\nbook=pincer\nghosts=1", "fewer" },
    { YARD "[Rules]\nbook=pincer\nturn-back=false", "turn back" },
    { YARD "[Rules]\nbook=pincer\nghost-speed=75", "as fast" },
    { "G.....\n.G....\n......\n...P..\n......\n......\n[Rules]\nbook=pincer", "for ever" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MeiroReport) report = run_batch (cases[i].level, 1, 1, 2);

      g_assert_cmpint (report->proof.holds, ==, i == 0);
      test_assert_contains (report->proof.sentence, cases[i].reason);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/batch/batches-are-the-same-for-any-jobs-and-add-up",
                   test_batches_are_the_same_for_any_jobs_and_add_up);
  g_test_add_func ("/batch/a-game-of-a-batch-is-the-one-that-run-plays",
                   test_a_game_of_a_batch_is_the_one_that_run_plays);
  g_test_add_func ("/batch/jobs-that-are-refused-a-thread-are-still-done",
                   test_jobs_that_are_refused_a_thread_are_still_done);
  g_test_add_func ("/batch/heat-lies-where-things-happen", test_heat_lies_where_things_happen);
  g_test_add_func ("/batch/the-rating-rises-with-what-makes-a-maze-hard",
                   test_the_rating_rises_with_what_makes_a_maze_hard);
  g_test_add_func ("/batch/only-the-table-calls-a-maze-inescapable",
                   test_only_the_table_calls_a_maze_inescapable);
  return test_run ();
}
