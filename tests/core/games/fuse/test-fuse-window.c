/* Beginning and playing a Fuse stage in the real window. */
#include "core/games/fuse/cells.h"
#include "core/games/fuse/module.h"
#include "tests/support/ui/driver.h"

static void
test_a_generated_stage_is_edited_and_solved (void)
{
  if (!ui_open (NULL))
    return;
  ui_key ("ctrl+n");
  ui_wait_for_dialog ("All wall");
  ui_click_text ("Fuse");
  ui_wait_for_dialog ("A fresh stage");
  ui_click_text ("A fresh stage");
  ui_key ("Return");
  ui_return_from_dialog ();
  test_wait_until (ui_level ()->type == &fuse_level_type);
  test_wait_until (ui_find_text ("turns ✓") != NULL);

  ui_key ("1");
  ui_click_cell ((MeiroPoint){ 3, ui_level ()->height - 1 });
  test_wait_until (ui_find_text ("under water") != NULL);
  ui_close ();
}

static void
test_it_waits_for_each_key (void)
{
  if (!ui_open_game_page (&fuse_game))
    return;
  ui_start_game ();

  MeiroPoint home = ui_arcade_player ();

  ui_key ("Up");
  ui_key ("d");
  test_wait_until (meiro_session_status (ui_arcade_match ()->session).tick == 2);
  for (int tick = 0; tick < 60; tick++)
    ui_tick ();
  g_assert_cmpint (meiro_session_status (ui_arcade_match ()->session).tick, ==, 2);
  g_assert_true (meiro_point_equal (ui_arcade_player (), (MeiroPoint){ home.x + 1, home.y - 1 }));
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/fuse-window/a-generated-stage-is-edited-and-solved",
                   test_a_generated_stage_is_edited_and_solved);
  g_test_add_func ("/fuse-window/it-waits-for-each-key", test_it_waits_for_each_key);
  return test_run ();
}
