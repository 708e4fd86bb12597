#include "core/engine/pack.h"
#include "core/games/maze/cells.h"
#include "core/games/maze/module.h"
#include "core/lab/generator.h"
#include "core/lab/rating.h"
#include "core/level/findings.h"
#include "core/level/settings.h"
#include "tests/support/support.h"

static MeiroLevel *
generate (int width, int height, gint64 seed, int rating)
{
  return meiro_generate (&(MeiroGenerateRequest){ &maze_game, { width, height }, seed, rating }, NULL);
}

static void
assert_well_made (const MeiroLevel *level)
{
  static const MazeCell needed[] = { MAZE_HOME, MAZE_DOOR, MAZE_TUNNEL, MAZE_PELLET, MAZE_BONUS };

  g_assert_cmpint (test_count_findings (level), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (needed); i++)
    g_assert_cmpint (meiro_level_count (level, needed[i]), >, 0);
  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      MeiroPoint cell = meiro_level_point (level, i);

      g_assert_cmpint (level->cells[i], ==,
                       meiro_level_get (level, (MeiroPoint){ level->width - 1 - cell.x, cell.y }));
    }
}

static void
test_a_thousand_seeds_are_sound_and_distinct (void)
{
  g_autoptr (GHashTable) grids =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  int n_seeds = g_test_slow () ? 20000 : 1000;

  for (int seed = 0; seed < n_seeds; seed++)
    {
      g_autoptr (MeiroLevel) level = generate (15 + seed % 27, 15 + seed % 23, seed, MEIRO_ANY_DIFFICULTY);

      assert_well_made (level);
      g_hash_table_add (grids, g_bytes_new (level->cells, meiro_level_area (level)));
    }
  g_assert_cmpint (g_hash_table_size (grids), >=, n_seeds * 99 / 100);
}

static void
test_the_extreme_sizes (void)
{
  static const MeiroPoint sizes[] = { { 15, 512 }, { 512, 15 }, { 16, 511 }, { 512, 512 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (MeiroLevel) level = generate (sizes[i].x, sizes[i].y, G_MAXINT64, MEIRO_ANY_DIFFICULTY);

      assert_well_made (level);
    }
}

static void
test_a_seed_repeats_its_maze (void)
{
  g_autoptr (MeiroLevel) first = generate (28, 31, 7, MEIRO_ANY_DIFFICULTY);
  g_autoptr (MeiroLevel) second = generate (28, 31, 7, MEIRO_ANY_DIFFICULTY);

  test_assert_same_level (first, second);
}

static void
test_difficulties_are_rated_as_asked_on_fresh_seeds (void)
{
  for (int seed = 1; seed <= (g_test_slow () ? 12 : 1); seed++)
    {
      for (int rating = 1; rating <= MEIRO_HARDEST_RATING; rating += 2)
        {
          g_autoptr (MeiroLevel) level = generate (12 + 3 * seed, 13 + 2 * seed, seed, rating);
          g_autoptr (MeiroSession) session =
              meiro_session_new (&maze_game, level, &(MeiroStartOptions){ 1, 5000 }, NULL);
          g_autoptr (MeiroReport) report =
              meiro_batch_run (&(MeiroBatch){ MEIRO_GRADED_BOTS, 50, 2 }, session);

          g_test_message ("seed %d, asked %d, rated %.2f", seed, rating, meiro_report_rate (report).value);
          assert_well_made (level);
          g_assert_cmpfloat_with_epsilon (meiro_report_rate (report).value, rating, 0.5);
        }
    }
}

/* Returns whether it could be done. */
static gboolean
check_regeneration (const MeiroLevel *old, MeiroRect area, MeiroRandom *random)
{
  g_autoptr (MeiroLevel) level = meiro_level_copy (old);
  gboolean is_done = meiro_game_of (level)->generator->regenerate (level, area, random);

  g_assert_cmpint (meiro_level_equal (level, old), ==, !is_done);
  g_assert_cmpint (test_count_findings (level), <=, test_count_findings (old));
  g_assert_true (meiro_findings_require_playable (level, NULL));
  g_assert_cmpint (meiro_level_count (level, MAZE_PELLET), ==, meiro_level_count (old, MAZE_PELLET));
  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (!meiro_rect_contains (area, meiro_level_point (level, i)))
      g_assert_cmpint (level->cells[i], ==, old->cells[i]);
  return is_done;
}

static void
test_a_selection_is_made_afresh_and_the_rest_stays (void)
{
  g_autoptr (GPtrArray) levels = meiro_bundled_levels (&maze_game);
  MeiroRandom random = { 1 };
  int n_done = 0;

  for (int seed = 0; seed < 8; seed++)
    g_ptr_array_add (levels, generate (21 + 3 * seed, 31, seed, MEIRO_ANY_DIFFICULTY));
  for (int i = 0; i < 96; i++)
    {
      const MeiroLevel *level = levels->pdata[i % levels->len];
      MeiroRect area = { .width = 10 + meiro_random_below (&random, level->width - 9),
                         .height = 10 + meiro_random_below (&random, level->height - 9) };

      area.x = meiro_random_below (&random, level->width - area.width + 1);
      area.y = meiro_random_below (&random, level->height - area.height + 1);
      n_done += check_regeneration (level, area, &random);
    }
  g_test_message ("%d of 96", n_done);
  g_assert_cmpint (n_done, >=, 90);
  g_assert_false (check_regeneration (levels->pdata[0], (MeiroRect){ 0, 0, 1, 1 }, &random));
}

static void
test_doing_it_again_and_again_does_not_fill_the_corridors (void)
{
  g_autoptr (MeiroLevel) level = generate (28, 31, 7, MEIRO_ANY_DIFFICULTY);
  int n_dots = meiro_level_count (level, MAZE_DOT);
  MeiroRandom random = { 1 };

  for (int i = 0; i < 40; i++)
    {
      g_assert_true (
          meiro_game_of (level)->generator->regenerate (level, (MeiroRect){ 0, 0, 14, 15 }, &random));
      g_assert_cmpint (meiro_level_count (level, MAZE_DOT), >, n_dots - 20);
    }
}

static void
test_each_template_can_be_made_into_a_maze (void)
{
  for (int i = 0; i < maze_level_type.n_templates; i++)
    {
      g_autoptr (MeiroLevel) level = meiro_level_new (&maze_level_type, 28, 31);

      maze_level_type.templates[i].draw (level);
      g_assert_true (meiro_game_of (level)->generator->regenerate (level, meiro_level_bounds (level),
                                                                   &(MeiroRandom){ 1 }));
      assert_well_made (level);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/generator/doing-it-again-and-again-does-not-fill-the-corridors",
                   test_doing_it_again_and_again_does_not_fill_the_corridors);
  g_test_add_func ("/generator/a-thousand-seeds-are-sound-and-distinct",
                   test_a_thousand_seeds_are_sound_and_distinct);
  g_test_add_func ("/generator/the-extreme-sizes", test_the_extreme_sizes);
  g_test_add_func ("/generator/a-seed-repeats-its-maze", test_a_seed_repeats_its_maze);
  g_test_add_func ("/generator/difficulties-are-rated-as-asked-on-fresh-seeds",
                   test_difficulties_are_rated_as_asked_on_fresh_seeds);
  g_test_add_func ("/generator/a-selection-is-made-afresh-and-the-rest-stays",
                   test_a_selection_is_made_afresh_and_the_rest_stays);
  g_test_add_func ("/generator/each-template-can-be-made-into-a-maze",
                   test_each_template_can_be_made_into_a_maze);
  return test_run ();
}
