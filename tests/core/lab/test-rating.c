/* What a batch's results are taken to mean. */
#include "core/lab/death-spots.h"
#include "core/lab/rating.h"
#include "tests/support/maze-support.h"
#include "tests/support/random-maze.h"

/* Of 400 games each, in which that share of the food is eaten. */
static MeiroEstimate
rate (int novice, int casual, int good, int expert, double eaten)
{
  const int per_cent[MEIRO_N_GRADES] = { 0, novice, casual, good, expert };
  MeiroReport report = { .n_food = 100 };

  for (MeiroGrade grade = MEIRO_GRADE_NOVICE; grade < MEIRO_N_GRADES; grade++)
    report.tallies[grade] =
        (MeiroTally){ 400, (gint64) 4 * per_cent[grade], .food_eaten = (gint64) (40000 * eaten) };
  return meiro_report_rate (&report);
}

static MeiroReport *
play (const MeiroSession *session, int n_games, int n_jobs)
{
  return meiro_batch_run (&(MeiroBatch){ MEIRO_GRADED_BOTS, n_games, n_jobs, .gathers_heat = TRUE }, session);
}

static void
test_it_follows_the_clear_rates_over_the_whole_scale (void)
{
  g_assert_cmpfloat (rate (100, 100, 100, 100, 1).value, ==, 1);
  g_assert_cmpfloat (rate (0, 0, 0, 0, 0).value, ==, 5);
  g_assert_cmpfloat (rate (0, 0, 0, 0, 0.99).value, >=, 4.7);
  g_assert_cmpfloat (rate (0, 0, 0, 6, 0.95).value - rate (0, 4, 28, 55, 0.3).value, >=, 0.6);
}

static void
test_food_only_breaks_ties (void)
{
  g_assert_cmpfloat (rate (0, 0, 10, 20, 0.9).value, <, rate (0, 0, 10, 20, 0.5).value);
  g_assert_cmpfloat (rate (0, 0, 10, 20, 0.99).value, >, rate (0, 0, 14, 24, 0.3).value);
}

static void
test_a_small_change_is_within_chance (void)
{
  g_assert_false (meiro_estimates_differ (rate (10, 40, 60, 80, 0.8), rate (11, 42, 61, 82, 0.8)));
  g_assert_true (meiro_estimates_differ (rate (10, 40, 60, 80, 0.8), rate (15, 48, 66, 84, 0.8)));
  g_assert_false (meiro_estimates_differ (rate (0, 0, 0, 0, 0.8), rate (0, 0, 0, 0, 0.7)));
}

static void
test_a_maze_with_no_ghosts_is_easiest_at_any_size (void)
{
  g_autoptr (MeiroLevel) level = test_labyrinth (g_test_slow () ? 511 : 61, FALSE);

  g_assert_true (meiro_settings_override (level, g_test_slow () ? "lives=3" : "player-speed=5", NULL));

  g_autoptr (MeiroSession) session = test_begin (level);
  g_autoptr (MeiroReport) report = play (session, 1, 2);

  g_assert_cmpint (report->tallies[MEIRO_GRADE_NOVICE].ticks, >, 36000);
  g_assert_cmpfloat (meiro_report_rate (report).value, ==, 1);
}

static void
test_the_worst_spots_each_have_a_death_to_watch (void)
{
  g_autoptr (MeiroSession) session = test_session (TEST_SMALL_HUNT);
  g_autoptr (MeiroReport) report = play (session, 30, 1);
  g_autoptr (MeiroReport) shared = play (session, 30, 3);
  MeiroDeathSpot spots[MEIRO_MAX_DEATH_SPOTS];
  int n_spots = meiro_death_spots_find (report, session->level, spots);
  guint64 n_deaths = 0;

  g_assert_cmpint (n_spots, >=, 2);
  for (int i = 0; i < n_spots; i++)
    {
      int tick = meiro_batch_replay (session, spots[i].game, NULL);
      g_autoptr (MeiroSession) again = test_session (TEST_SMALL_HUNT);

      meiro_session_restart (again, spots[i].game.seed);
      meiro_session_play (again, session->track, tick, NULL, NULL);
      g_assert_cmpint (state_of (again)->death_tick, ==, tick);
      g_assert_true (
          meiro_point_equal (maze_cell_of (state_of (again)->life.player.position), spots[i].cell));
      g_assert_cmpint (shared->deaths[meiro_level_index (session->level, spots[i].cell)].seed, ==,
                       spots[i].game.seed);
      g_assert_cmpuint (spots[i].n_deaths, <=, spots[MAX (i - 1, 0)].n_deaths);
      n_deaths += spots[i].n_deaths;
    }
  g_assert_cmpuint (n_deaths, <=, 120);

  g_autofree char *name = meiro_death_spot_name (&(MeiroDeathSpot){ { 9, 5 } }, session->level);

  g_assert_cmpstr (name, ==, "Bottom right (9, 5)");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/rating/it-follows-the-clear-rates-over-the-whole-scale",
                   test_it_follows_the_clear_rates_over_the_whole_scale);
  g_test_add_func ("/rating/food-only-breaks-ties", test_food_only_breaks_ties);
  g_test_add_func ("/rating/a-small-change-is-within-chance", test_a_small_change_is_within_chance);
  g_test_add_func ("/rating/a-maze-with-no-ghosts-is-easiest-at-any-size",
                   test_a_maze_with_no_ghosts_is_easiest_at_any_size);
  g_test_add_func ("/rating/the-worst-spots-each-have-a-death-to-watch",
                   test_the_worst_spots_each_have_a_death_to_watch);
  return test_run ();
}
