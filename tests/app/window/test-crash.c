/* The real program is killed or told to end, and its next start brings everything back. */
#include "core/engine/pack.h"
#include "core/engine/replay/scores.h"
#include "core/games/maze/cells.h"
#include "tests/support/editing.h"
#include "tests/support/ui/driver.h"

#include <signal.h>

#define FIRST "#####\n#.P.#\n#####\n"
#define EDITED "#####\n##P.#\n#####\n"

static void
test_a_logout_ends_the_program_with_a_question_open (void)
{
  if (!ui_has_desktop ())
    return;

  g_autoptr (GSubprocess) program = ui_start_program (test_write ("asked.maze", FIRST), "asked.maze");

  test_repeat_until (ui_is_titled ("asked.maze •"))
    ui_send ("key Return sleep 0.3");
  ui_send ("key ctrl+q sleep 0.5");
  g_subprocess_send_signal (program, SIGTERM);
  g_assert_true (g_subprocess_wait_check (program, NULL, NULL));
  g_assert_true (test_a_draft_holds (EDITED));
  ui_forget_tabs ();
}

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

/* 0 unless there is just one. */
static int
only_score (const char *text)
{
  g_autofree char *table = test_identify (text);
  g_autoptr (GPtrArray) scores = meiro_scores_list (table);

  return scores->len == 1 ? ((MeiroScore *) scores->pdata[0])->score : 0;
}

/* The window is this process's own, so that the signal can come before the draft's usual time. */
static void
test_a_logout_keeps_the_last_edit_and_the_game (void)
{
  static const char lane[] = "########\n#..P..o#\n########\n";
  g_autoptr (MeiroLevel) level = test_level (lane);
  g_autoptr (MeiroPack) pack = meiro_pack_new_of_one (level, "");

  if (!ui_open (test_write ("logout.maze", FIRST)))
    return;
  meiro_arcade_play (meiro_window_show_games (ui_window ()), pack);
  test_wait_until (ui_arcade_game () != NULL
                   && meiro_session_status (ui_arcade_match ()->session).score == 20);
  /* As it would be left if the display closed first. */
  test_wait_until (only_score (lane) > 0);
  test_link_paint (ui_link (), (MeiroPoint){ 1, 1 }, MAZE_WALL);
  g_assert_no_errno (raise (SIGTERM));
  test_wait_until (ui_window () == NULL);
  g_assert_true (test_a_draft_holds (EDITED));
  test_wait_until (only_score (lane) == 20);
  ui_forget_tabs ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  /* Those that start the real program come before this process has a window of its own. */
  g_test_add_func ("/crash/a-logout-ends-the-program-with-a-question-open",
                   test_a_logout_ends_the_program_with_a_question_open);
  g_test_add_func ("/crash/kill-and-start-again", test_kill_and_start_again);
  g_test_add_func ("/crash/a-logout-keeps-the-last-edit-and-the-game",
                   test_a_logout_keeps_the_last_edit_and_the_game);
  return test_run ();
}
