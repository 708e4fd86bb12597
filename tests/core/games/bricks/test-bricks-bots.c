/* The bots, the solver and play-tests, on Bricks. */
#include "core/engine/pack.h"
#include "core/games/bricks/module.h"
#include "core/lab/batch.h"
#include "core/lab/solver.h"
#include "core/level/findings.h"
#include "core/level/settings.h"
#include "tests/support/bricks-play.h"

static void
test_every_bundled_level_can_be_cleared (void)
{
  g_autoptr (GPtrArray) levels = meiro_bundled_levels (&bricks_game);

  g_assert_cmpint (levels->len, >=, 11);
  for (guint i = 0; i < levels->len; i++)
    {
      g_autoptr (MeiroSession) session = test_begin (levels->pdata[i]);

      g_assert_cmpuint (test_count_findings (levels->pdata[i]), ==, 0);
      g_assert_true (test_solve (session, MEIRO_GOAL_PERFECT, 1));
      g_assert_cmpint (test_bricks_state (session)->n_prizes_missed, ==, 0);
    }
}

/* People's scores are filed under this, so a change to a bundled level would hide them. */
static void
test_the_bundled_levels_stay_as_they_are (void)
{
  g_autoptr (MeiroPack) pack = meiro_pack_new_bundled (&bricks_game);
  g_autofree char *name = meiro_pack_identify (pack);

  g_assert_cmpstr (name, ==, "bricks-05c529b7301e1be40445");
}

static void
test_the_first_level_is_the_classic_one (void)
{
  g_autoptr (GPtrArray) levels = meiro_bundled_levels (&bricks_game);

  g_assert_true (meiro_settings_override (levels->pdata[0], "book=classic", NULL));

  g_autoptr (MeiroSession) session = test_begin (levels->pdata[0]);

  g_assert_cmpint (meiro_session_status (session).food_left, ==, 25);
  g_assert_true (test_solve (session, MEIRO_GOAL_CLEAR, 1));
  g_assert_cmpint (meiro_session_status (session).score, ==, 2500);
  g_assert_cmpfloat (test_ball_speed (session), ==, 12.5);
}

static void
test_the_solver_outpaces_healing (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session ("\n\n\n\n\n.6....6..6....6.", "");

  g_assert_true (test_solve (session, MEIRO_GOAL_CLEAR, 1));
}

/* Here the games that break most with their guns are the ones that cannot get back to the ball. */
static void
test_the_solver_survives_a_spree (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session (
      "\n.G....G..G....G.\n.5.G..5..5..G.5.\n.G.5..G..G..5.G.\n.G.G..G..G..G.G.\n.6.G..6..6..G.6.\n"
      ".G.5..G..G..5.G.\n.G.G..G..G..G.G.\n...G........G...\n\n....+......+....",
      "[Bonuses]\ngun=3,8 12,8\nfireball=6,5\nball=9,7 1,7\nlong=6,7\nshort=14,7\n2000=9,2\n");

  g_assert_true (test_solve (session, MEIRO_GOAL_CLEAR, 1));
}

static MeiroReport *
play_test (const MeiroSession *session, guint grades, int n_games)
{
  return meiro_batch_run (&(MeiroBatch){ grades, n_games, 1, .gathers_heat = TRUE }, session);
}

static void
test_the_bots_are_in_order (void)
{
  g_autoptr (GPtrArray) levels = meiro_bundled_levels (&bricks_game);
  gint64 n_cleared[MEIRO_N_GRADES] = { 0 };

  for (guint i = 0; i < levels->len; i++)
    {
      g_autoptr (MeiroSession) session = test_begin (levels->pdata[i]);
      g_autoptr (MeiroReport) report =
          play_test (session, (1U << MEIRO_N_GRADES) - 1, g_test_slow () ? 100 : 8);

      for (MeiroGrade grade = 0; grade < MEIRO_N_GRADES; grade++)
        n_cleared[grade] += report->tallies[grade].n_cleared;
    }
  for (MeiroGrade grade = MEIRO_GRADE_NOVICE; grade < MEIRO_N_GRADES; grade++)
    g_assert_cmpint (n_cleared[grade], >, n_cleared[grade - 1]);
  g_assert_cmpint (n_cleared[MEIRO_GRADE_EXPERT], >, 2 * n_cleared[MEIRO_GRADE_NOVICE]);
}

static void
test_heat_follows_the_ball (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session ("\n\n..RRRR##RRRR", "[Rules]\nball-speed=150\n");
  g_autoptr (MeiroReport) report = play_test (session, MEIRO_GRADED_BOTS, 10);
  const MeiroLevel *level = session->level;
  guint64 sums[MEIRO_N_HEATS] = { 0 };
  int n_visited = 0;

  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      g_assert_true (report->heat[MEIRO_HEAT_DEATHS][i] == 0 || meiro_level_point (level, i).y == 23);
      g_assert_true (report->heat[MEIRO_HEAT_TRAFFIC][i] == 0 || level->cells[i] != BRICKS_WALL);
      g_assert_true (report->heat[MEIRO_HEAT_LAST_FOOD][i] == 0 || level->cells[i] == BRICKS_RED);
      n_visited += report->heat[MEIRO_HEAT_TRAFFIC][i] > 0;
      for (MeiroHeat heat = 0; heat < MEIRO_N_HEATS; heat++)
        sums[heat] += report->heat[heat][i];
    }
  g_assert_cmpint (n_visited, >, 350);
  g_assert_cmpint (sums[MEIRO_HEAT_DEATHS], >, 0);
  g_assert_cmpint (sums[MEIRO_HEAT_DEATHS] + sums[MEIRO_HEAT_LAST_FOOD], ==, 40);
}

static void
test_bots_play_fields_of_any_size (void)
{
  static const MeiroPoint sizes[] = {
    { 3, 10 }, { 3, MEIRO_MAX_SIDE }, { MEIRO_MAX_SIDE, 16 }, { MEIRO_MAX_SIDE, MEIRO_MAX_SIDE }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (MeiroLevel) level = meiro_level_new (&bricks_level_type, sizes[i].x, sizes[i].y);

      meiro_level_fill (level, (MeiroRect){ 0, 0, sizes[i].x, 1 }, BRICKS_RED);

      g_autoptr (MeiroSession) session = test_begin (level);
      g_autoptr (MeiroReport) report = play_test (session, MEIRO_GRADED_BOTS, 1);

      g_assert_cmpint (report->tallies[MEIRO_GRADE_EXPERT].food_eaten, >=, 3);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bricks/bots/every-bundled-level-can-be-cleared",
                   test_every_bundled_level_can_be_cleared);
  g_test_add_func ("/bricks/bots/the-bundled-levels-stay-as-they-are",
                   test_the_bundled_levels_stay_as_they_are);
  g_test_add_func ("/bricks/bots/the-first-level-is-the-classic-one",
                   test_the_first_level_is_the_classic_one);
  g_test_add_func ("/bricks/bots/the-solver-outpaces-healing", test_the_solver_outpaces_healing);
  g_test_add_func ("/bricks/bots/the-solver-survives-a-spree", test_the_solver_survives_a_spree);
  g_test_add_func ("/bricks/bots/the-bots-are-in-order", test_the_bots_are_in_order);
  g_test_add_func ("/bricks/bots/heat-follows-the-ball", test_heat_follows_the_ball);
  g_test_add_func ("/bricks/bots/bots-play-fields-of-any-size", test_bots_play_fields_of_any_size);
  return test_run ();
}
