/* The Cast and Level panels, stamps, and scrolling by a drag, in the real window. */
#include "core/games/maze/cells.h"
#include "core/games/maze/rules/cast.h"
#include "core/level/colours.h"
#include "core/level/settings.h"
#include "editor/panels/setting-row.h"
#include "editor/panels/twist-row.h"
#include "tests/support/ui/driver.h"

#define ROOM "###########\n#P........#\n#..G...G..#\n#.........#\n#.........#\n#.........#\n###########\n"

static GtkWidget *
find_row (const char *label)
{
  test_wait_until (ui_find_label (label) != NULL);
  return gtk_widget_get_ancestor (ui_find_label (label), MEIRO_TYPE_SETTING_ROW);
}

static void
test_the_cast_is_dragged_and_chosen (void)
{
  if (!ui_open (test_write ("cast.maze", ROOM "[Ghost 2]\ncorner=9,5\n")))
    return;
  ui_click_text ("Cast");
  test_wait_until (ui_find_text ("2 · Ambusher") != NULL);

  UI_DRAG ({ 7, 2 }, { 5, 1 }, { 5, 0 });
  test_assert_grid (
      ui_level (),
      "###########\n#P...G....#\n#..G......#\n#.........#\n#.........#\n#.........#\n###########\n");
  UI_DRAG ({ 9, 5 }, { 1, 6 });
  g_assert_true (meiro_point_equal (maze_role_load (ui_level (), 1).corner, (MeiroPoint){ 1, 6 }));
  g_assert_true (meiro_point_equal (maze_role_load (ui_level (), 0).start, (MeiroPoint){ 3, 2 }));

  gtk_drop_down_set_selected (ui_find_widget_in (find_row ("Personality"), GTK_TYPE_DROP_DOWN),
                              MAZE_WANDERER);
  test_wait_until (ui_find_text ("2 · Wanderer") != NULL);
  ui_click_text ("Edit Its Script");
  ui_type ("aim me");
  test_wait_until (ui_find_text ("Follows its script") != NULL);
  g_assert_true (g_key_file_has_key (ui_level ()->settings, "Ghost 2", "script", NULL));
  ui_close ();
}

static void
test_a_stamp_is_kept_and_pasted (void)
{
  if (!ui_open (test_write ("stamped.maze", ROOM)))
    return;
  ui_key ("s");
  UI_DRAG ({ 0, 3 }, { 1, 4 });
  ui_key ("v");
  test_wait_until (ui_find_text ("Crossroads") != NULL);
  ui_type ("Post");
  ui_key ("Return");
  test_wait_until (ui_find_text ("is kept as the stamp") != NULL);

  for (int attempt = 0; attempt < 2; attempt++)
    {
      ui_key ("Escape");
      g_assert_false (ui_is_modified ());
      ui_key ("v");
      test_wait_until (ui_find_label ("Post") != NULL);
      ui_key ("Return");
      ui_point_at_cell ((MeiroPoint){ 5 + attempt, 4 });
      test_wait_until (meiro_level_has (ui_level (), (MeiroPoint){ 5 + attempt, 5 }, MAZE_WALL));
    }
  ui_key ("x");
  ui_click_cell ((MeiroPoint){ 3, 3 });
  ui_point_at_cell ((MeiroPoint){ 8, 1 });
  test_assert_grid (
      ui_level (),
      "###########\n#P........#\n#..G...G..#\n#...#.....#\n#...#.....#\n#.........#\n###########\n");
  ui_close ();
}

static void
test_a_drag_at_the_edge_scrolls (void)
{
  g_autoptr (MeiroLevel) level = meiro_level_new (&maze_level_type, 60, 9);

  if (!ui_open (test_save (level, "long.maze")))
    return;
  meiro_canvas_zoom (ui_canvas (), 2.5,
                     &(MeiroVector){ 0, gtk_widget_get_height (GTK_WIDGET (ui_canvas ())) / 2.0 });
  ui_point_at_cell ((MeiroPoint){ 3, 4 });

  MeiroPoint edge =
      ui_locate (GTK_WIDGET (ui_canvas ()), gtk_widget_get_width (GTK_WIDGET (ui_canvas ())) + 80,
                 gtk_widget_get_height (GTK_WIDGET (ui_canvas ())) / 2.0);

  ui_send ("mousedown 1 mousemove %d %d", edge.x, edge.y);
  test_wait_until (meiro_level_has (ui_level (), (MeiroPoint){ 59, 4 }, MAZE_WALL));
  ui_send ("mouseup 1");
  ui_settle ();
  g_assert_cmpint (meiro_level_count (ui_level (), MAZE_WALL), ==, 57);
  ui_close ();
}

static void
test_the_author_is_remembered (void)
{
  if (!ui_open (test_write ("theirs.maze", ROOM "[Level]\nauthor=Another")))
    return;
  ui_key ("alt+l");
  gtk_widget_grab_focus (ui_find_widget_in (find_row ("Author"), GTK_TYPE_ENTRY));
  ui_type ("Me");
  ui_key ("ctrl+n");
  ui_wait_for_dialog ("Solid");
  ui_key ("Return");
  ui_return_from_dialog ();
  test_wait_until (ui_count_tabs () == 2);

  g_autofree char *author = meiro_settings_get_text (ui_level (), &meiro_common_settings[MEIRO_AUTHOR]);

  g_assert_cmpstr (author, ==, "Me");
  g_assert_false (ui_is_modified ());
  ui_close ();
}

static gboolean
has_tooltip (GtkWidget *widget, gconstpointer text)
{
  return g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) == 0;
}

static void
test_themes_and_twists_are_chosen (void)
{
  if (!ui_open (test_write ("themed.maze", ROOM "[Rules]\ntwist=faster")))
    return;
  ui_key ("alt+l");
  test_wait_until (ui_find_text ("A twist is five words") != NULL);

  GtkWidget *twist = ui_find_widget (MEIRO_TYPE_TWIST_ROW);

  gtk_drop_down_set_selected (ui_find_widget_in (twist, GTK_TYPE_DROP_DOWN), 2);
  test_wait_until (ui_find_text ("While you hold the button") != NULL);
  gtk_spin_button_set_value (ui_find_widget_in (twist, GTK_TYPE_SPIN_BUTTON), -20);

  g_autofree char *text = meiro_settings_get_text (ui_level (), &maze_rule_settings[MAZE_RULE_TWIST]);

  g_assert_cmpstr (text, ==, "ghost-speed multiply 0 held 40");
  gtk_drop_down_set_selected (ui_find_widget_in (twist, GTK_TYPE_DROP_DOWN), 0);

  ui_click_widget (ui_find_in (GTK_WIDGET (ui_window ()), has_tooltip, "Bamboo"), 0.5, 0.5);
  g_assert_true (
      meiro_colours_equal (meiro_level_get_colours (ui_level ()), maze_level_type.themes[1].colours));
  ui_click_widget (ui_find_in (GTK_WIDGET (ui_window ()), has_tooltip, "Night"), 0.5, 0.5);
  g_assert_false (meiro_settings_exist (ui_level ()));
  ui_close ();
}

static gboolean
has_colour (GtkWidget *widget, gconstpointer unused)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (widget), "rgba") != NULL;
}

static void
test_a_colours_button_and_field_agree (void)
{
  if (!ui_open (test_write ("coloured.maze", ROOM)))
    return;
  ui_key ("alt+l");
  ui_click_text ("Colours");

  GtkWidget *button = ui_find_in (find_row ("Doors"), has_colour, NULL);
  GtkEditable *field = ui_find_widget_in (find_row ("Doors"), GTK_TYPE_ENTRY);
  g_autoptr (GdkRGBA) shown = NULL;

  g_object_set (button, "rgba", &(GdkRGBA){ 0, 1, 0, 1 }, NULL);
  g_assert_cmphex (meiro_level_get_colours (ui_level ()).of[MEIRO_N_COLOURS - 1], ==, 0x00FF00);
  g_assert_cmpstr (gtk_editable_get_text (field), ==, "00FF00");
  gtk_editable_set_text (field, "#0000ff");
  g_object_get (button, "rgba", &shown, NULL);
  g_assert_true (gdk_rgba_equal (shown, &(GdkRGBA){ 0, 0, 1, 1 }));
  ui_close ();
}

/* As a field does with what was typed into it, when it loses the focus. */
static void
edit_every_field (GtkWidget *widget)
{
  if (GTK_IS_SPIN_BUTTON (widget))
    gtk_spin_button_spin (GTK_SPIN_BUTTON (widget), GTK_SPIN_STEP_FORWARD, 0);
  else if (GTK_IS_ENTRY (widget))
    gtk_editable_set_text (GTK_EDITABLE (widget), "#123456");
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      edit_every_field (child);
}

static void
change_game (const MeiroLevelType *from, const MeiroLevelType *to)
{
  MeiroDocument *document = meiro_page_get_document (ui_page ());
  g_autoptr (MeiroLevel) level = meiro_level_new (to, 5, 5);

  meiro_document_apply (document, meiro_level_new (from, 5, 5));

  /* GTK keeps a removed widget that has the focus until the next frame. */
  g_autoptr (GtkWidget) old_panel = g_object_ref (gtk_widget_get_parent (find_row ("Title")));

  meiro_document_apply (document, meiro_level_copy (level));
  edit_every_field (old_panel);
  g_assert_true (meiro_level_equal (ui_level (), level));
}

static void
test_one_games_settings_leave_anothers_level_alone (void)
{
  if (!ui_open (test_write ("changing.maze", ROOM)))
    return;
  ui_key ("alt+l");
  test_write ("changing.maze", "R..\n...\n...\n...\n[Level]\ngame=bricks\n");
  test_wait_until (ui_level ()->type != &maze_level_type);
  for (const MeiroGameModule *const *from = meiro_games; *from != NULL; from++)
    for (const MeiroGameModule *const *to = meiro_games; *to != NULL; to++)
      if (from != to)
        change_game ((*from)->level_type, (*to)->level_type);
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/panels/the-cast-is-dragged-and-chosen", test_the_cast_is_dragged_and_chosen);
  g_test_add_func ("/panels/a-stamp-is-kept-and-pasted", test_a_stamp_is_kept_and_pasted);
  g_test_add_func ("/panels/a-drag-at-the-edge-scrolls", test_a_drag_at_the_edge_scrolls);
  g_test_add_func ("/panels/the-author-is-remembered", test_the_author_is_remembered);
  g_test_add_func ("/panels/themes-and-twists-are-chosen", test_themes_and_twists_are_chosen);
  g_test_add_func ("/panels/a-colours-button-and-field-agree", test_a_colours_button_and_field_agree);
  g_test_add_func ("/panels/one-games-settings-leave-anothers-level-alone",
                   test_one_games_settings_leave_anothers_level_alone);
  return test_run ();
}
