/* Beginning a Fuse stage in the real window. */
#include "core/games/fuse/cells.h"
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

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/fuse-drawing/a-generated-stage-is-edited-and-solved",
                   test_a_generated_stage_is_edited_and_solved);
  return test_run ();
}
