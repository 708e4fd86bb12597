/* The generator and Remix, in the real window. */
#include "core/games/maze/cells.h"
#include "core/lab/generator.h"
#include "core/level/findings.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "tests/support/ui/driver.h"

static void
test_a_maze_from_a_seed_and_part_of_it_afresh (void)
{
  g_autoptr (MeiroLevel) expected =
      meiro_generate (&(MeiroGenerateRequest){ meiro_game_default (), { 28, 31 }, 42 }, NULL);

  if (!ui_open (NULL))
    return;
  ui_key ("ctrl+shift+n");
  ui_wait_for_dialog ("New from a Seed");
  ui_type ("42");
  test_wait_until (gtk_widget_is_sensitive (ui_find_text ("Create")));
  ui_key ("Return");
  ui_return_from_dialog ();
  test_wait_until (ui_count_tabs () == 2);
  test_assert_same_level (ui_level (), expected);

  test_wait_until (gtk_window_is_active (GTK_WINDOW (ui_window ()))
                   && gtk_widget_get_width (GTK_WIDGET (ui_page ())) > 0);
  ui_key ("s");
  UI_DRAG ({ 0, 0 }, { 27, 11 });
  ui_key ("g");

  g_autoptr (GPtrArray) findings = meiro_findings_check (ui_level ());
  gsize kept_from = (gsize) 12 * 28;

  g_assert_cmpint (findings->len, ==, 0);
  g_assert_cmpint (memcmp (ui_level ()->cells, expected->cells, kept_from), !=, 0);
  g_assert_cmpint (memcmp (ui_level ()->cells + kept_from, expected->cells + kept_from,
                           meiro_level_area (expected) - kept_from),
                   ==, 0);
  ui_key ("ctrl+z");
  test_assert_same_level (ui_level (), expected);
  ui_close ();
}

static const MeiroTwist *
tried_twist (void)
{
  return ui_arcade_game () != NULL ? meiro_session_get_twist (ui_arcade_match ()->session) : NULL;
}

/* The panel may have to scroll to it, which taking the focus does. */
static void
activate (const char *text)
{
  test_wait_until (ui_find_label (text) != NULL);
  gtk_widget_grab_focus (gtk_widget_get_ancestor (ui_find_label (text), GTK_TYPE_BUTTON));
  ui_key ("Return");
}

static void
test_a_twist_is_evolved_tried_and_kept (void)
{
  if (!ui_open (test_write ("hunt.maze", TEST_SMALL_HUNT)))
    return;
  ui_click_text ("Lab");
  /* Each search has a seed of its own, and now and then one finds nothing. */
  for (int n_searches = 1; ui_find_text ("Keep") == NULL; n_searches++)
    {
      g_assert_cmpint (n_searches, <=, 8);
      activate ("Evolve");
      while (ui_find_text ("Bots are trying") != NULL)
        test_linger (100);
    }
  activate ("Try");
  test_wait_until (tried_twist () != NULL);

  MeiroTwistSpec tried = tried_twist ()->spec;

  ui_send ("keydown space");
  test_wait_until (tried_twist ()->value != 100);
  ui_send ("keyup space");
  ui_key ("Escape");
  g_assert_false (ui_is_modified ());

  ui_click_cell ((MeiroPoint){ 2, 3 });
  g_assert_nonnull (ui_find_text ("The level has changed since"));

  activate ("Keep");
  test_wait_until (ui_find_text ("Remove") != NULL);
  ui_key ("F5");
  test_wait_until (ui_play_view () != NULL);
  g_assert_cmpmem (&meiro_session_get_twist (ui_match ()->session)->spec, sizeof tried, &tried, sizeof tried);
  ui_close ();
}

static GtkWidget *
open_drop_down (const char *choice)
{
  GtkWidget *menu = gtk_widget_get_ancestor (ui_find_label (choice), GTK_TYPE_DROP_DOWN);

  ui_click_widget (menu, 0.5, 0.5);
  test_wait_until (gtk_widget_get_mapped (gtk_widget_get_last_child (menu)));
  return menu;
}

static void
test_a_dialog_closes_under_its_open_list (void)
{
  if (!ui_open (NULL))
    return;
  ui_key ("ctrl+shift+n");
  ui_wait_for_dialog ("Usual rules");
  open_drop_down ("Usual rules");
  g_signal_emit_by_name (gtk_widget_get_ancestor (ui_find_label ("Cancel"), GTK_TYPE_BUTTON), "clicked");
  ui_return_from_dialog ();
  ui_key ("F5");
  g_assert_nonnull (ui_play_view ());
  ui_settle ();
  open_drop_down ("1 ×");
  gtk_widget_activate_action (GTK_WIDGET (ui_window ()), "page.stop", NULL);
  ui_return_from_dialog ();
  ui_key ("F5");
  g_assert_nonnull (ui_play_view ());
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/generating/a-maze-from-a-seed-and-part-of-it-afresh",
                   test_a_maze_from_a_seed_and_part_of_it_afresh);
  g_test_add_func ("/generating/a-twist-is-evolved-tried-and-kept", test_a_twist_is_evolved_tried_and_kept);
  g_test_add_func ("/generating/a-dialog-closes-under-its-open-list",
                   test_a_dialog_closes_under_its_open_list);
  return test_run ();
}
