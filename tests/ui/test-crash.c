/* The real program is killed, and its next start brings everything back. */
#include "core/games/maze/cells.h"
#include "tests/ui/driver.h"

#define FIRST "#####\n#.P.#\n#####\n"
#define EDITED "#####\n##P.#\n#####\n"

static void
test_kill_and_start_again (void)
{
  const char *path = test_write ("named.maze", FIRST);

  if (!ui_has_desktop ())
    return;

  g_autoptr (GSubprocess) program = ui_start_program (NULL, "Lantern Garden");

  test_repeat_until (ui_is_titled ("Lantern Garden •"))
    ui_send ("key 3 Return sleep 0.3");

  /* A second start only hands its file to the first. */
  g_autoptr (GSubprocess) clean = ui_start_program (test_write ("clean.maze", FIRST), "clean.maze");
  g_autoptr (GSubprocess) named = ui_start_program (path, "named.maze");

  g_assert_true (g_subprocess_wait_check (clean, NULL, NULL));
  g_assert_true (g_subprocess_wait_check (named, NULL, NULL));
  test_repeat_until (ui_is_titled ("named.maze •"))
    ui_send ("key Return sleep 0.3");

  /* A draft is promised within two seconds. */
  test_linger (2000);
  g_subprocess_force_exit (program);
  g_subprocess_wait (program, NULL, NULL);

  ui_open (path);
  test_linger (500);
  g_assert_cmpint (ui_count_tabs (), ==, 3);
  test_assert_grid (ui_level (), EDITED);
  g_assert_true (ui_is_modified ());
  g_assert_cmpstr (meiro_file_link_get_path (ui_link ()), ==, path);

  ui_key ("alt+2");
  g_assert_false (ui_is_modified ());
  ui_key ("alt+1");
  g_assert_true (meiro_level_has (ui_level (), (MeiroPoint){ 1, 1 }, MAZE_PELLET));
  test_assert_file_text (path, FIRST);
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/crash/kill-and-start-again", test_kill_and_start_again);
  return test_run ();
}
