/* Ghost scripts in the real window. */
#include "core/games/maze/script/classics.h"
#include "core/games/maze/script/storage.h"
#include "editor/panels/ghosts/script-panel.h"
#include "tests/support/maze-support.h"
#include "tests/support/ui/driver.h"

static const char *
script_of (int ghost)
{
  static char text[MAZE_MAX_SCRIPT_BYTES + 1];
  g_autofree char *loaded = maze_script_load (ui_level (), ghost);

  g_strlcpy (text, loaded, sizeof text);
  return text;
}

static GtkWidget *
view (void)
{
  return ui_find_widget (g_type_from_name ("MeiroScriptView"));
}

static void
assert_shows (int ghost, const char *expected)
{
  g_autofree char *shown = NULL;

  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view ())), "text", &shown, NULL);
  g_assert_cmpstr (g_strchomp (shown), ==, expected);
  g_assert_cmpstr (script_of (ghost), ==, expected);
}

static gboolean
open_panel (const char *text)
{
  if (!ui_open (test_write ("scripted.maze", text)))
    return FALSE;
  g_assert_null (ui_find_widget (MEIRO_TYPE_SCRIPT_PANEL));
  ui_key ("F4");
  test_wait_until (view () != NULL && gtk_widget_get_width (view ()) > 0);
  return TRUE;
}

/* One of the two columns of buttons, which are this many pixels from the left. */
static void
click_margin (int x, int line)
{
  GtkTextIter start;
  GdkRectangle place;

  gtk_text_buffer_get_iter_at_line (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view ())), &start, line);
  gtk_text_view_get_iter_location (GTK_TEXT_VIEW (view ()), &start, &place);
  gtk_text_view_buffer_to_window_coords (GTK_TEXT_VIEW (view ()), GTK_TEXT_WINDOW_WIDGET, 0, place.y, NULL,
                                         &place.y);
  ui_click_widget (view (), (double) x / gtk_widget_get_width (view ()),
                   (place.y + place.height / 2.0) / gtk_widget_get_height (view ()));
}

static const MazeGhost *
chaser (void)
{
  return state_of (ui_match ()->session)->ghosts;
}

static void
test_tab_indents_and_a_paste_is_whole_or_refused (void)
{
  g_autoptr (GString) script = g_string_new ("if chase\n    aim player");

  if (!open_panel (GARDEN))
    return;
  ui_type ("if chase");
  ui_key ("Return");
  ui_key ("Tab");
  ui_type ("aim player");
  assert_shows (0, script->str);

  /* Each paste doubles it, until the last would make 128 lines. */
  for (int n_lines = 4; n_lines <= 128; n_lines *= 2)
    {
      g_autofree char *half = g_strconcat ("\n", script->str, NULL);

      ui_key ("ctrl+a ctrl+c ctrl+End Return shift+Home");
      ui_key ("ctrl+v");
      g_string_append (script, n_lines < 128 ? half : "");
      test_wait_until (n_lines < 128 ? strlen (script_of (0)) == script->len
                                     : ui_find_text ("lines") != NULL);
      assert_shows (0, script->str);
    }
  test_wait_until (gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view ()))) > 0);

  GtkWidget *sheet = view ();
  GtkWidget *scrollbar = gtk_widget_get_next_sibling (gtk_widget_get_parent (sheet));
  GtkAdjustment *place = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (sheet));

  test_wait_until (gtk_widget_get_opacity (scrollbar) > 0 && gtk_adjustment_get_value (place) > 500);
  ui_click_widget (scrollbar, 0.5, 0.1);
  test_wait_until (gtk_adjustment_get_value (place) < 500);

  g_object_add_weak_pointer (G_OBJECT (sheet), (gpointer *) &sheet);
  ui_close ();
  test_wait_until (sheet == NULL);
}

static void
test_writing_and_playing (void)
{
  static const char typed[] = "aim + player * 3 player.heading";
  g_autoptr (MeiroLevel) plain = test_level (GARDEN);

  if (!open_panel (GARDEN))
    return;

  /* Most of these letters are shortcuts of the canvas. */
  ui_type (typed);
  assert_shows (0, typed);
  g_assert_cmpmem (ui_level ()->cells, meiro_level_area (ui_level ()), plain->cells,
                   meiro_level_area (plain));
  g_assert_nonnull (ui_find_text ("target ← player + 3 × player.heading"));
  g_assert_nonnull (ui_find_text ("Target 3, 8"));
  ui_point_at_cell ((MeiroPoint){ 1, 3 });
  ui_point_at_cell ((MeiroPoint){ 1, 4 });
  test_wait_until (ui_find_text ("Target 1, 7") != NULL);

  ui_click_text ("Write a Line");
  g_assert_true (g_str_has_prefix (script_of (0), typed));
  g_assert_cmpint (script_of (0)[strlen (typed)], ==, '\n');
  ui_click_text ("Delete Line");
  assert_shows (0, typed);

  ui_key ("F5");
  ui_play_until (ui_play_view () != NULL && chaser ()->has_target);
  g_assert_cmpint (chaser ()->target.y, ==, 8);
  g_assert_cmpint (chaser ()->target.x, <=, 4);
  ui_key ("Escape");
  ui_close ();
}

static void
test_the_margin_writes_and_deletes (void)
{
  if (!open_panel (GARDEN "[Ghost 1]\nscript=aim player\\nif scatter aim home\n"))
    return;
  click_margin (10, 0);

  g_auto (GStrv) lines = g_strsplit (script_of (0), "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, 3);
  g_assert_cmpstr (lines[2], ==, "if scatter aim home");
  click_margin (30, 1);
  assert_shows (0, "aim player\nif scatter aim home");
  click_margin (30, 0);
  assert_shows (0, "if scatter aim home");
  ui_key ("ctrl+z");
  assert_shows (0, "aim player\nif scatter aim home");
  ui_close ();
}

static void
test_mistakes_are_pointed_out (void)
{
  if (!open_panel (GARDEN))
    return;
  ui_type ("aim hoem");
  g_assert_nonnull (ui_find_text ("Did you mean 'home'?"));
  ui_key ("Return");
  ui_type ("b= 5");
  g_assert_nonnull (ui_find_text ("makes no difference"));
  ui_type (" while 1");
  g_assert_nonnull (ui_find_text ("stopped after 1000 steps"));

  g_autofree char *flood = g_strnfill (MAZE_MAX_SCRIPT_BYTES, 'x');

  gdk_clipboard_set_text (gtk_widget_get_clipboard (view ()), flood);
  ui_key ("ctrl+v");
  test_wait_until (ui_find_text ("the limit is 4096") != NULL);
  assert_shows (0, "aim hoem\nb= 5 while 1");
  ui_key ("ctrl+z");
  assert_shows (0, "aim hoem");
  ui_close ();
}

static void
test_starting_points_and_undo (void)
{
  if (!open_panel (GARDEN))
    return;
  ui_click_text ("Start From");
  ui_click_text ("Wanderer");
  assert_shows (0, maze_classic_scripts[MAZE_WANDERER]);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (ui_find_widget (GTK_TYPE_DROP_DOWN)), 2);
  assert_shows (2, "");
  ui_click_text ("Words");
  ui_click_text ("while");
  ui_type ("me");
  assert_shows (2, "while me");

  /* Undo turns to the ghost that it concerns. */
  for (int i = 0; i < 3; i++)
    ui_key ("ctrl+z");
  g_assert_false (ui_is_modified ());
  ui_key ("ctrl+y");
  assert_shows (0, maze_classic_scripts[MAZE_WANDERER]);
  ui_close ();
}

static void
test_a_paused_game_takes_a_script (void)
{
  if (!open_panel (GARDEN))
    return;
  ui_key ("F5");
  ui_play_until (ui_play_view () != NULL && chaser ()->has_target);
  ui_key ("p");
  ui_click_widget (view (), 0.3, 0.5);
  ui_type ("aim + up 77");
  assert_shows (0, "aim + up 77");
  g_assert_true (meiro_play_view_is_paused (ui_play_view ()));
  ui_key ("F4");
  ui_key ("p");
  test_wait_until (meiro_point_equal (chaser ()->target, (MeiroPoint){ 77, 76 }));
  ui_key ("Escape");
  ui_close ();
}

static void
test_the_text_keeps_its_keys_and_its_middle_button (void)
{
  if (!open_panel (GARDEN))
    return;
  ui_open_another (test_write ("other.maze", GARDEN));
  test_wait_until (view () == NULL);
  ui_key ("F4");
  test_wait_until (view () != NULL && gtk_widget_get_width (view ()) > 0);
  ui_type ("aim player");
  ui_key ("ctrl+Home");
  ui_key ("Right Right Right ctrl+shift+End");

  MeiroPoint end = ui_locate (view (), gtk_widget_get_width (view ()) * 0.45, 10);

  ui_send ("mousemove %d %d click 2", end.x, end.y);
  test_wait_until (strlen (script_of (0)) > strlen ("aim player"));
  assert_shows (0, "aim player player");
  ui_close ();
}

/* If GTK is left waiting to lay the view out, it warns and stops drawing the window. */
static void
test_lines_wrap_anew_when_their_tab_comes_back (void)
{
  if (!open_panel (GARDEN))
    return;
  ui_type ("aim cell + + + + + + + + + + 1 1 1 1 1 1 1 1 1 1 1 + + + + + + + + 1 1 1 1 1 1 1 1 1");

  GtkWidget *first = view ();
  int width = gtk_widget_get_width (first);
  AdwTabView *tabs = ADW_TAB_VIEW (gtk_widget_get_ancestor (first, ADW_TYPE_TAB_VIEW));

  ui_open_another (test_write ("other.maze", GARDEN));
  test_wait_until (view () == NULL);
  gtk_window_set_default_size (GTK_WINDOW (ui_window ()), 800, 600);
  test_wait_until (gtk_widget_get_width (GTK_WIDGET (ui_window ())) <= 800);
  ui_settle ();
  adw_tab_view_select_previous_page (tabs);
  gtk_widget_queue_resize (ui_find_widget (ADW_TYPE_TAB_BAR));
  ui_settle ();
  g_assert_cmpint (gtk_widget_get_width (first), <, width);
  ui_close ();
}

static void
test_only_mazes_have_scripts (void)
{
  if (!ui_open (test_write ("board.maze", "...\n...\n...\n[Level]\ngame=noughts\n")))
    return;
  ui_key ("F4");
  g_assert_cmpstr (ui_level ()->type->name, ==, "noughts");
  g_assert_null (ui_find_text ("Scripts"));
  g_assert_null (ui_find_widget (MEIRO_TYPE_SCRIPT_PANEL));
  ui_close ();
}

static void
test_typing_goes_on_after_a_menu (void)
{
  if (!open_panel (GARDEN))
    return;
  ui_key ("ctrl+a");
  ui_type ("aim pla");
  ui_key ("F10");
  test_wait_until (ui_find_text ("Preferences") != NULL);
  ui_key ("Escape");
  test_wait_until (ui_find_text ("Preferences") == NULL);
  ui_type ("yer");
  assert_shows (0, "aim player");
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/scripts/typing-goes-on-after-a-menu", test_typing_goes_on_after_a_menu);
  g_test_add_func ("/scripts/tab-indents-and-a-paste-is-whole-or-refused",
                   test_tab_indents_and_a_paste_is_whole_or_refused);
  g_test_add_func ("/scripts/writing-and-playing", test_writing_and_playing);
  g_test_add_func ("/scripts/the-margin-writes-and-deletes", test_the_margin_writes_and_deletes);
  g_test_add_func ("/scripts/mistakes-are-pointed-out", test_mistakes_are_pointed_out);
  g_test_add_func ("/scripts/starting-points-and-undo", test_starting_points_and_undo);
  g_test_add_func ("/scripts/a-paused-game-takes-a-script", test_a_paused_game_takes_a_script);
  g_test_add_func ("/scripts/lines-wrap-anew-when-their-tab-comes-back",
                   test_lines_wrap_anew_when_their_tab_comes_back);
  g_test_add_func ("/scripts/the-text-keeps-its-keys-and-its-middle-button",
                   test_the_text_keeps_its_keys_and_its_middle_button);
  g_test_add_func ("/scripts/only-mazes-have-scripts", test_only_mazes_have_scripts);
  return test_run ();
}
