/* Easier, Harder and `meiro balance`. */
#include "core/engine/pack.h"
#include "core/lab/balance.h"
#include "core/level/findings.h"
#include "tests/support/maze-support.h"
#include "tests/support/random-maze.h"

/* Its games are short, and a pellet or a dead end makes a clear difference. */
#define COURT "###########\n#G.......G#\n#.###.###.#\n#.........#\n#.###.###.#\n#....P....#\n###########\n"

static MeiroBalanceOptions
aim (double target, int n_jobs)
{
  return (MeiroBalanceOptions){ target, .time_limit = G_TIME_SPAN_HOUR, n_jobs };
}

static int
count_faults (const MeiroLevel *level)
{
  g_autoptr (GPtrArray) findings = meiro_findings_check (level);

  return (int) (findings->len - meiro_findings_count (findings, MEIRO_SEVERITY_HINT));
}

static void
assert_walls_match (const MeiroLevel *level, gboolean flips_x, gboolean flips_y)
{
  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      MeiroPoint cell = meiro_level_point (level, i);
      MeiroPoint image = { flips_x ? level->width - 1 - cell.x : cell.x,
                           flips_y ? level->height - 1 - cell.y : cell.y };

      g_assert_cmpint (level->cells[i] == MAZE_WALL, ==, meiro_level_has (level, image, MAZE_WALL));
    }
}

static void
test_every_kind_of_edit_keeps_the_symmetry_and_the_area (void)
{
  g_autoptr (GPtrArray) levels = meiro_bundled_levels (&maze_game);
  g_autoptr (GHashTable) labels = g_hash_table_new (g_str_hash, g_str_equal);
  const MeiroLevel *level = levels->pdata[0];
  const MeiroRect areas[] = { meiro_level_bounds (level),
                              { 0, 0, level->width, 9 },
                              { 0, 0, 9, level->height } };
  MeiroRandom random = { 1 };

  for (int i = 0; i < 1500; i++)
    {
      g_autoptr (MeiroLevel) edited = meiro_level_copy (level);
      MeiroEdit edit = { 0 };

      if (!maze_balancer.propose (level, areas[i % 3], i % 2, &random, &edit))
        continue;
      meiro_edit_apply (&edit, edited);
      assert_walls_match (edited, TRUE, FALSE);
      for (int j = 0; j < edit.n_cells; j++)
        g_assert_true (meiro_rect_contains (areas[i % 3], edit.cells[j])
                       && !meiro_level_has (level, edit.cells[j], edit.kinds[j]));
      if (g_str_equal (edit.label, "Move a pellet"))
        g_assert_cmpint (meiro_level_count (edited, MAZE_PELLET), ==, meiro_level_count (level, MAZE_PELLET));
      g_hash_table_add (labels, (gpointer) edit.label);
    }
  g_assert_cmpuint (g_hash_table_size (labels), ==, 4);
}

static void
test_edits_change_only_plain_cells_of_any_maze (void)
{
  MeiroRandom random = { 2 };
  int n_made = 0;

  for (int i = 0; i < 100; i++)
    {
      g_autoptr (MeiroLevel) level = test_random_maze (&random);

      for (int j = 0; j < 40; j++)
        {
          MeiroEdit edit = { 0 };

          if (!maze_balancer.propose (level, meiro_level_bounds (level), j % 2, &random, &edit))
            continue;
          n_made++;
          for (int k = 0; k < edit.n_cells; k++)
            g_assert_cmpint (meiro_level_get (level, edit.cells[k]), <=, MAZE_FLOOR);
        }
    }
  g_assert_cmpint (n_made, >, 500);
}

static void
test_it_moves_the_rating_either_way_on_fresh_seeds (void)
{
  g_autoptr (MeiroSession) session = test_session (COURT);
  g_autoptr (MeiroReport) report = meiro_batch_run (&(MeiroBatch){ MEIRO_GRADED_BOTS, 200, 2 }, session);
  double before = meiro_report_rate (report).value;

  for (int sign = -1; sign <= 1; sign += 2)
    {
      MeiroBalanceOptions options = aim (before + sign * 0.6, 2);
      g_autoptr (MeiroLevel) level = meiro_balance (session, &options).level;

      g_assert_nonnull (level);

      g_autoptr (MeiroSession) fresh = test_begin (level);
      g_autoptr (MeiroReport) after = meiro_batch_run (&(MeiroBatch){ MEIRO_GRADED_BOTS, 200, 2 }, fresh);
      int n_changed = 0;

      for (gsize i = 0; i < meiro_level_area (level); i++)
        n_changed += level->cells[i] != session->level->cells[i];
      g_assert_cmpint (n_changed, <=, MEIRO_MAX_EDITED_CELLS);
      g_assert_cmpfloat (sign * (meiro_report_rate (after).value - before), >=, 0.3);
      g_assert_cmpint (count_faults (level), <=, count_faults (session->level));
      assert_walls_match (level, TRUE, FALSE);
      assert_walls_match (level, FALSE, TRUE);
    }
}

static void
test_nothing_is_suggested_where_nothing_helps (void)
{
  g_autoptr (MeiroSession) session = test_session ("#######\n#..P..#\n#######\n");
  MeiroBalanceOptions harder = aim (3, 1);
  MeiroBalanceOptions late = { 3, .time_limit = -1, 1 };

  g_assert_null (meiro_balance (session, &harder).level);
  g_assert_cmpint (meiro_balance_suggest (session, &harder).length, ==, 0);
  g_assert_cmpfloat (meiro_balance (session, &late).before.value, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/balance/every-kind-of-edit-keeps-the-symmetry-and-the-area",
                   test_every_kind_of_edit_keeps_the_symmetry_and_the_area);
  g_test_add_func ("/balance/edits-change-only-plain-cells-of-any-maze",
                   test_edits_change_only_plain_cells_of_any_maze);
  g_test_add_func ("/balance/it-moves-the-rating-either-way-on-fresh-seeds",
                   test_it_moves_the_rating_either_way_on_fresh_seeds);
  g_test_add_func ("/balance/nothing-is-suggested-where-nothing-helps",
                   test_nothing_is_suggested_where_nothing_helps);
  return test_run ();
}
