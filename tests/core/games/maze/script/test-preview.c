/* Trying a ghost's script with no game running. */
#include "core/games/maze/script/preview.h"
#include "tests/support/support.h"

static void
test_a_preview_follows_the_player (void)
{
  g_autoptr (MeiroLevel) level = test_level (TEST_SMALL_HUNT);
  g_autoptr (MazeScriptPreview) preview = maze_script_preview_new (level, 0);
  g_autoptr (MazeScript) script = maze_script_new ("aim + player player.heading", NULL);

  g_assert_false (maze_script_preview_move_player (preview, (MeiroPoint){ 0, 0 }));
  g_assert_true (maze_script_preview_move_player (preview, (MeiroPoint){ 8, 5 }));
  maze_script_preview_run (preview, script);
  g_assert_true (meiro_point_equal (preview->aim.target, (MeiroPoint){ 9, 5 }));
  g_assert_true (meiro_point_equal (meiro_points_get (preview->path, 0), (MeiroPoint){ 8, 1 }));

  maze_script_preview_return_player (preview);
  maze_script_preview_run (preview, script);
  g_assert_true (meiro_point_equal (preview->aim.target, (MeiroPoint){ 4, 5 }));

  maze_script_preview_run (preview, NULL);
  g_assert_cmpuint (preview->path->len, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/preview/a-rehearsal-follows-the-player", test_a_preview_follows_the_player);
  return test_run ();
}
