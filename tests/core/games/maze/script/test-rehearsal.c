/* Trying a ghost's script with no game running. */
#include "core/games/maze/script/rehearsal.h"
#include "tests/support/support.h"

static void
test_a_rehearsal_follows_the_player (void)
{
  g_autoptr (MeiroLevel) level = test_level (TEST_SMALL_HUNT);
  g_autoptr (MeiroRehearsal) rehearsal = meiro_rehearsal_new (level, 0);
  g_autoptr (MazeScript) script = maze_script_new ("aim + player player.heading", NULL);

  g_assert_false (meiro_rehearsal_move_player (rehearsal, (MeiroPoint){ 0, 0 }));
  g_assert_true (meiro_rehearsal_move_player (rehearsal, (MeiroPoint){ 8, 5 }));
  meiro_rehearsal_run (rehearsal, script);
  g_assert_true (meiro_point_equal (rehearsal->aim.target, (MeiroPoint){ 9, 5 }));
  g_assert_true (meiro_point_equal (meiro_points_get (rehearsal->path, 0), (MeiroPoint){ 8, 1 }));

  meiro_rehearsal_return_player (rehearsal);
  meiro_rehearsal_run (rehearsal, script);
  g_assert_true (meiro_point_equal (rehearsal->aim.target, (MeiroPoint){ 4, 5 }));

  meiro_rehearsal_run (rehearsal, NULL);
  g_assert_cmpuint (rehearsal->path->len, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/rehearsal/a-rehearsal-follows-the-player", test_a_rehearsal_follows_the_player);
  return test_run ();
}
