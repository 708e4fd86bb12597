/* Drawing in the real window, with the pointer and with the keyboard alone. */
#include "core/games/maze/cells.h"
#include "core/games/maze/rules/settings.h"
#include "core/level/findings.h"
#include "core/level/settings.h"
#include "editor/model/tools/reshape.h"
#include "editor/panels/setting-row.h"
#include "editor/toolkit/toast.h"
#include "tests/support/ui/driver.h"

#define SOLID "#######\n#######\n#######\n#######\n#######\n"

static void
keys (const char *sequence)
{
  g_auto (GStrv) names = g_strsplit (sequence, " ", -1);

  for (char **name = names; *name != NULL; name++)
    ui_key (*name);
}

static int
count_junctions (const MeiroLevel *level)
{
  int n_junctions = 0;

  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      int n_ways = 0;

      for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
        n_ways += maze_walkable_at (level, meiro_point_move (meiro_level_point (level, i), way, 1));
      n_junctions += maze_is_walkable (level->cells[i]) && n_ways >= 3;
    }
  return n_junctions;
}

static void
draw_a_whole_maze (void)
{
  ui_key ("ctrl+n");
  ui_wait_for_dialog ("Solid");
  ui_click_text ("Solid");
  ui_key ("Return");
  ui_return_from_dialog ();

  keys ("m h");
  ui_click_cell ((MeiroPoint){ 13, 14 });
  ui_key ("c");
  UI_DRAG ({ 13, 1 }, { 1, 1 }, { 1, 9 }, { 5, 9 }, { 5, 20 }, { 1, 20 }, { 1, 29 }, { 13, 29 });
  UI_DRAG ({ 13, 11 }, { 9, 11 }, { 9, 17 }, { 13, 17 });
  UI_DRAG ({ 9, 14 }, { 0, 14 });
  UI_DRAG ({ 1, 5 }, { 13, 5 });
  UI_DRAG ({ 5, 1 }, { 5, 9 });
  UI_DRAG ({ 11, 1 }, { 11, 5 }, { 8, 5 }, { 8, 8 }, { 12, 8 }, { 12, 11 });
  UI_DRAG ({ 5, 20 }, { 12, 20 }, { 12, 23 }, { 13, 23 });
  UI_DRAG ({ 9, 17 }, { 9, 26 }, { 12, 26 }, { 12, 29 });
  UI_DRAG ({ 1, 23 }, { 12, 23 });
  UI_DRAG ({ 5, 23 }, { 5, 29 });
  ui_key ("3");
  ui_click_cell ((MeiroPoint){ 1, 3 });
  ui_click_cell ((MeiroPoint){ 1, 26 });
  ui_key ("8");
  ui_click_cell ((MeiroPoint){ 13, 23 });
}

static void
test_a_whole_maze_in_24_gestures (void)
{
  if (!ui_open (NULL))
    return;
  draw_a_whole_maze ();

  const MeiroLevel *level = ui_level ();
  g_autoptr (MeiroLevel) mirrored = meiro_reshape_flip (level, MEIRO_FLIP_X);

  g_test_message ("%d gestures, %d junctions", ui_count_gestures (), count_junctions (level));
  g_assert_cmpint (ui_count_gestures (), <=, 24);
  g_assert_cmpint (level->width, ==, 28);
  g_assert_cmpint (level->height, ==, 31);
  test_assert_same_level (mirrored, level);
  g_assert_cmpuint (test_count_findings (level), ==, 0);
  g_assert_cmpint (meiro_level_count (level, MAZE_HOME), >, 0);
  g_assert_cmpint (meiro_level_count (level, MAZE_TUNNEL), ==, 2);
  g_assert_cmpint (meiro_level_count (level, MAZE_PELLET), ==, 4);
  g_assert_cmpint (count_junctions (level), >=, 30);
  test_wait_until (ui_find_text ("All Clear") != NULL);
  ui_close ();
}

/* The mirror is still on, so each comes twice. */
static void
test_a_portal_a_lane_and_a_locked_room_in_10_more (void)
{
  if (!ui_open (NULL))
    return;
  draw_a_whole_maze ();

  int n_plain = ui_count_gestures ();

  ui_click_text ("Portal");
  ui_click_cell ((MeiroPoint){ 1, 1 });
  ui_click_cell ((MeiroPoint){ 1, 29 });
  ui_click_text ("One-Way");
  UI_DRAG ({ 5, 15 }, { 5, 18 });
  ui_key ("c");
  UI_DRAG ({ 5, 11 }, { 2, 11 });
  ui_key ("k");
  ui_click_cell ((MeiroPoint){ 9, 20 });
  ui_click_cell ((MeiroPoint){ 4, 11 });

  const MeiroLevel *level = ui_level ();
  g_autoptr (GPtrArray) findings = meiro_findings_check (level);
  g_autoptr (MeiroLevel) keyless = meiro_level_copy (level);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (ui_count_gestures () - n_plain, <=, 10);
  g_assert_cmpuint (meiro_findings_count (findings, MEIRO_SEVERITY_HINT), ==, findings->len);
  g_assert_true (meiro_level_has (level, (MeiroPoint){ 1, 29 }, MAZE_PORTAL_1));
  g_assert_true (meiro_level_has (level, (MeiroPoint){ 26, 29 }, MAZE_PORTAL_1 + 1));
  g_assert_cmpint (meiro_level_count (level, MAZE_ONE_WAY_DOWN), ==, 8);

  /* The room really is locked. */
  meiro_level_replace (keyless, MAZE_KEY_1, MAZE_FLOOR);
  g_assert_false (meiro_findings_require_playable (keyless, &error));
  test_assert_contains (error->message, "4 pieces of food");
  ui_close ();
}

static void
test_the_keyboard_alone (void)
{
  if (!ui_open (test_write ("keys.maze", SOLID)))
    return;

  keys ("c Return Right Right Right Right Down Down Return");
  test_assert_grid (ui_level (), "#######\n#.....#\n#####.#\n#####.#\n#######\n");
  keys ("8 Return Left 4");
  ui_send ("keydown Shift_L key Left key Left keyup Shift_L");
  ui_settle ();
  test_assert_grid (ui_level (), "#######\n#.....#\n#####.#\n##   P#\n#######\n");
  keys ("d ctrl+z ctrl+shift+z");
  test_assert_grid (ui_level (), "#######\n#.....#\n#####.#\n##...P#\n#######\n");

  keys ("s Return Right Return alt+Left Escape Insert");
  test_assert_grid (ui_level (), "#######\n#.....#\n#####.#\n#####.#\n#.. .P#\n#######\n");
  keys ("ctrl+Delete f Up Delete");
  test_assert_grid (ui_level (), "#######\n#.....#\n### #.#\n#.. .P#\n#######\n");

  ui_key ("ctrl+r");
  ui_wait_for_dialog ("What stays in place");
  ui_type ("9");
  ui_key ("Return");
  ui_return_from_dialog ();
  g_assert_cmpint (ui_level ()->width, ==, 9);
  ui_close ();
}

static void
test_letters_do_not_fire_in_a_text_field (void)
{
  if (!ui_open (test_write ("titled.maze", SOLID)))
    return;
  ui_key ("alt+l");
  test_wait_until (ui_find_text ("Title") != NULL);
  test_repeat_until (GTK_IS_TEXT (gtk_root_get_focus (GTK_ROOT (ui_window ()))))
    ui_key ("Tab");
  ui_type ("exotic maze 2");

  MeiroPen pen = meiro_tool_state_get_pen (meiro_editor_get_tool_state (ui_editor ()));
  g_autoptr (MeiroLevel) expected = test_level (SOLID "[Level]\ntitle=exotic maze 2");

  test_assert_same_level (ui_level (), expected);
  g_assert_cmpint (pen.tool, ==, MEIRO_TOOL_BRUSH);
  g_assert_cmpint (pen.cell, ==, MAZE_WALL);
  g_assert_cmpint (pen.mirror, ==, MEIRO_MIRROR_OFF);

  keys ("Escape ctrl+z");
  g_assert_false (ui_is_modified ());
  ui_close ();
}

static int
lives (void)
{
  return maze_rule_value (ui_level (), MAZE_RULE_LIVES);
}

static void
test_a_rule_counts_as_it_is_typed (void)
{
  if (!ui_open (test_write ("ruled.maze", SOLID)))
    return;
  ui_key ("alt+l");
  test_repeat_until (
      gtk_widget_get_ancestor (gtk_root_get_focus (GTK_ROOT (ui_window ())), GTK_TYPE_SPIN_BUTTON) != NULL)
    ui_key ("Tab");
  ui_type ("7");
  g_assert_cmpint (lives (), ==, 7);

  /* A save ends the run, and each step of the number is one more to undo. */
  ui_key ("ctrl+s");
  test_wait_until (!ui_is_modified ());
  keys ("Up Up ctrl+z");
  g_assert_cmpint (lives (), ==, 8);
  ui_key ("ctrl+z");
  g_assert_false (ui_is_modified ());
  ui_close ();
}

static void
test_other_buttons_and_the_wheel (void)
{
  if (!ui_open (test_write ("buttons.maze", "#######\n#o....#\n#######\n")))
    return;

  MeiroCanvas *canvas = ui_canvas ();
  MeiroViewport fitted = meiro_canvas_get_viewport (canvas);

  ui_point_at_cell ((MeiroPoint){ 1, 1 });
  ui_send ("keydown Alt_L click 1 keyup Alt_L");
  ui_point_at_cell ((MeiroPoint){ 2, 1 });
  ui_send ("click 3");
  ui_click_cell ((MeiroPoint){ 5, 1 });
  test_assert_grid (ui_level (), "#######\n#o ..o#\n#######\n");

  /* The cell under the pointer stays there. */
  ui_send ("keydown Control_L click 4 click 4 keyup Control_L");
  ui_settle ();

  MeiroViewport zoomed = meiro_canvas_get_viewport (canvas);

  g_assert_cmpfloat (zoomed.scale, >, fitted.scale);
  g_assert_cmpfloat_with_epsilon (zoomed.origin.x + 5.5 * zoomed.scale, fitted.origin.x + 5.5 * fitted.scale,
                                  1);

  ui_send (
      "mousedown 2 mousemove_relative 30 0 mouseup 2 keydown space mousedown 1 mousemove_relative 0 20 mouseup 1 keyup space");
  ui_settle ();
  g_assert_cmpfloat_with_epsilon (meiro_canvas_get_viewport (canvas).origin.x, zoomed.origin.x + 30, 0.01);
  g_assert_cmpfloat_with_epsilon (meiro_canvas_get_viewport (canvas).origin.y, zoomed.origin.y + 20, 0.01);
  test_assert_grid (ui_level (), "#######\n#o ..o#\n#######\n");

  ui_key ("ctrl+0");
  g_assert_cmpfloat (meiro_canvas_get_viewport (canvas).scale, ==, fitted.scale);
  ui_close ();
}

static void
test_checks_follow_the_drawing (void)
{
  if (!ui_open (test_write ("live.maze", "#######\n#P....#\n#######\n")))
    return;
  ui_click_cell ((MeiroPoint){ 4, 1 });
  ui_click_text ("Remove");
  test_wait_until (ui_find_text ("walled in") == NULL);
  test_assert_grid (ui_level (), "#######\n#P..# #\n#######\n");
  ui_key ("ctrl+z");
  test_wait_until (ui_find_text ("1 piece of food is walled in") != NULL);
  ui_close ();
}

static void
test_a_row_of_the_checks_is_used_again (void)
{
  if (!ui_open (test_write ("rows.maze", "#########\n#P.o#...#\n#########\n")))
    return;
  test_wait_until (ui_find_text ("3 pieces of food are walled in") != NULL);

  g_autoptr (GtkWidget) message = g_object_ref (ui_find_text ("walled in"));
  GtkListBoxRow *row = GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (message, GTK_TYPE_LIST_BOX_ROW));

  ui_click_text ("walled in");
  ui_click_cell ((MeiroPoint){ 5, 1 });
  test_wait_until (ui_find_text ("2 pieces of food are walled in") != NULL);
  g_assert_true (ui_find_text ("walled in") == message);
  g_assert_true (gtk_list_box_row_is_selected (row));

  /* An error takes the first row, with its own fix, and the choice follows its finding down. */
  ui_click_cell ((MeiroPoint){ 1, 1 });
  test_wait_until (ui_find_text ("walled in") != message);
  g_assert_false (gtk_list_box_row_is_selected (row));
  g_assert_null (ui_find_label ("Remove"));
  ui_close ();
}

/* Its zoom changes in the middle of a layout, where a widget that asked for another size would make GTK warn.
 */
static void
test_a_tab_comes_back_to_a_smaller_window (void)
{
  if (!ui_open (test_write ("behind.maze", SOLID)))
    return;

  MeiroPage *behind = ui_page ();
  MeiroCanvas *canvas = meiro_editor_get_canvas (meiro_page_get_editor (behind));
  int width = gtk_widget_get_width (GTK_WIDGET (ui_window ()));
  double scale = meiro_canvas_get_viewport (canvas).scale;
  MeiroPoint usual;

  gtk_window_get_default_size (GTK_WINDOW (ui_window ()), &usual.x, &usual.y);
  ui_open_another (test_write ("before.maze", SOLID));
  test_wait_until (ui_page () != behind);
  ui_settle ();
  gtk_window_set_default_size (GTK_WINDOW (ui_window ()), 800, 500);
  test_wait_until (gtk_widget_get_width (GTK_WIDGET (ui_window ())) != width);
  test_linger (500);
  meiro_tabs_show (meiro_window_get_tabs (ui_window ()), behind);
  gtk_widget_queue_resize (ui_find_widget (ADW_TYPE_TAB_BAR));
  ui_settle ();
  g_assert_cmpfloat (meiro_canvas_get_viewport (canvas).scale, !=, scale);
  gtk_window_set_default_size (GTK_WINDOW (ui_window ()), usual.x, usual.y);
  ui_close ();
}

static void
test_paste_between_tabs (void)
{
  g_autoptr (GFile) other = g_file_new_for_path (test_write ("to.maze", SOLID));

  if (!ui_open (test_write ("from.maze", "#####\n#o.P#\n#####\n")))
    return;
  ui_key ("s");
  UI_DRAG ({ 1, 1 }, { 3, 1 });
  ui_key ("ctrl+x");
  test_assert_grid (ui_level (), "#####\n#   #\n#####\n");

  meiro_window_open (ui_window (), other);
  test_wait_until (ui_count_tabs () == 2);
  test_linger (400);
  ui_point_at_cell ((MeiroPoint){ 1, 1 });
  ui_key ("ctrl+v");
  test_wait_until (ui_is_modified ());
  ui_click_cell ((MeiroPoint){ 1, 1 });
  UI_DRAG ({ 1, 1 }, { 2, 3 });
  test_assert_grid (ui_level (), "#######\n#######\n#######\n##o.P##\n#######\n");
  ui_close ();
}

static void
test_a_refusal_is_told_once (void)
{
  if (!ui_open (test_write ("small.maze", "###\n#P#\n###\n")))
    return;
  ui_key ("ctrl+Delete ctrl+Delete ctrl+Delete");
  ui_send ("mousemove 5 300");

  GtkWidget *toast = ui_find_text ("Each side must be");

  g_assert_nonnull (toast);
  g_object_add_weak_pointer (G_OBJECT (toast), (gpointer *) &toast);
  test_wait_until (toast == NULL);
  g_assert_null (ui_find_text ("Each side must be"));
  ui_close ();
}

static void
test_news_can_be_dismissed_as_it_arrives (void)
{
  static const char *const news[] = { "First news", "Second news", "Third news" };

  if (!ui_open (NULL))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (news); i++)
    meiro_widget_toast (ui_page (), news[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (news); i++)
    {
      g_autoptr (AdwToast) toast = NULL;

      test_wait_until (ui_find_label (news[i]) != NULL);
      g_object_get (gtk_widget_get_ancestor (ui_find_label (news[i]), g_type_from_name ("AdwToastWidget")),
                    "toast", &toast, NULL);
      adw_toast_dismiss (toast);
    }
  test_wait_until (ui_find_text (" news") == NULL);
  test_linger (500);
  ui_close ();
}

static void
test_long_news_fits_the_smallest_window (void)
{
  g_autofree char *news = g_strnfill (300, 'n');
  graphene_rect_t bounds;

  if (!ui_open (NULL))
    return;
  meiro_widget_toast (ui_page (), news);
  test_wait_until (ui_find_label (news) != NULL && gtk_widget_get_width (ui_find_label (news)) > 0);

  GtkWidget *toast = gtk_widget_get_ancestor (ui_find_label (news), g_type_from_name ("AdwToastWidget"));
  int least_width;

  gtk_widget_get_size_request (GTK_WIDGET (ui_window ()), &least_width, NULL);
  g_assert_true (gtk_widget_compute_bounds (gtk_widget_get_last_child (toast), toast, &bounds));
  g_assert_cmpfloat (bounds.origin.x + bounds.size.width, <, least_width);
  ui_close ();
}

static void
test_the_only_beginning_stays_chosen (void)
{
  if (!ui_open (NULL))
    return;
  ui_key ("ctrl+n");
  ui_wait_for_dialog ("All wall");
  ui_click_text ("Noughts");
  test_wait_until (ui_find_text ("All wall") == NULL);
  ui_settle ();
  ui_click_text ("Empty");
  ui_key ("Return");
  ui_return_from_dialog ();
  test_wait_until (g_str_equal (ui_level ()->type->name, "noughts"));
  ui_close ();
}

static gboolean
is_editable (GtkWidget *widget, gconstpointer unused)
{
  return GTK_IS_EDITABLE (widget);
}

static GtkEditable *
focus_setting (const char *label)
{
  test_wait_until (ui_find_label (label) != NULL);

  GtkWidget *field =
      ui_find_in (gtk_widget_get_ancestor (ui_find_label (label), MEIRO_TYPE_SETTING_ROW), is_editable, NULL);

  gtk_widget_grab_focus (field);
  return GTK_EDITABLE (field);
}

static void
test_an_automatic_speed_shows_its_value_and_steps_from_it (void)
{
  if (!ui_open (test_write ("auto.maze", SOLID)))
    return;
  ui_key ("alt+l");

  GtkEditable *speed = focus_setting ("Ghost speed");

  g_assert_cmpstr (gtk_editable_get_text (speed), ==, "Auto (75%)");
  ui_key ("Up");
  g_assert_cmpint (maze_rule_value (ui_level (), MAZE_RULE_GHOST_SPEED), ==, 80);
  ui_key ("Down");
  g_assert_cmpstr (gtk_editable_get_text (speed), ==, "Auto (75%)");
  g_assert_false (ui_is_modified ());

  keys ("End Left Left BackSpace BackSpace 5 0 Tab");
  g_assert_cmpint (maze_rule_value (ui_level (), MAZE_RULE_GHOST_SPEED), ==, 50);
  focus_setting ("Ghost speed");
  keys ("ctrl+a 8 3");
  g_assert_cmpint (maze_rule_value (ui_level (), MAZE_RULE_GHOST_SPEED), ==, 85);
  keys ("ctrl+a 7 5 Tab");
  g_assert_cmpint (maze_rule_value (ui_level (), MAZE_RULE_GHOST_SPEED), ==, 75);
  focus_setting ("Ghost speed");
  keys ("ctrl+a BackSpace Tab");
  g_assert_cmpstr (gtk_editable_get_text (speed), ==, "Auto (75%)");
  g_assert_false (ui_is_modified ());
  ui_close ();
}

static void
test_fright_is_in_seconds (void)
{
  if (!ui_open (test_write ("fright.maze", SOLID "[Rules]\nfright-ticks=102")))
    return;
  ui_key ("alt+l");

  GtkEditable *fright = focus_setting ("Fright");

  g_assert_cmpstr (gtk_editable_get_text (fright), ==, "1.7 s");
  ui_key ("Tab");
  g_assert_false (ui_is_modified ());
  focus_setting ("Fright");
  keys ("ctrl+a 2 period 5 Tab");
  g_assert_cmpint (maze_rule_value (ui_level (), MAZE_RULE_FRIGHT_TICKS), ==, 152);
  g_assert_cmpstr (gtk_editable_get_text (fright), ==, "2.5 s");

  ui_click_text ("Colours");

  GtkEditable *colour = focus_setting ("Colour");

  keys ("ctrl+a F F Tab");
  g_assert_cmpstr (gtk_editable_get_text (colour), ==, "4C7DFF");
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/drawing/a-whole-maze-in-24-gestures", test_a_whole_maze_in_24_gestures);
  g_test_add_func ("/drawing/a-portal-a-lane-and-a-locked-room-in-10-more",
                   test_a_portal_a_lane_and_a_locked_room_in_10_more);
  g_test_add_func ("/drawing/the-keyboard-alone", test_the_keyboard_alone);
  g_test_add_func ("/drawing/long-news-fits-the-smallest-window", test_long_news_fits_the_smallest_window);
  g_test_add_func ("/drawing/letters-do-not-fire-in-a-text-field", test_letters_do_not_fire_in_a_text_field);
  g_test_add_func ("/drawing/other-buttons-and-the-wheel", test_other_buttons_and_the_wheel);
  g_test_add_func ("/drawing/checks-follow-the-drawing", test_checks_follow_the_drawing);
  g_test_add_func ("/drawing/a-row-of-the-checks-is-used-again", test_a_row_of_the_checks_is_used_again);
  g_test_add_func ("/drawing/a-tab-comes-back-to-a-smaller-window",
                   test_a_tab_comes_back_to_a_smaller_window);
  g_test_add_func ("/drawing/paste-between-tabs", test_paste_between_tabs);
  g_test_add_func ("/drawing/a-rule-counts-as-it-is-typed", test_a_rule_counts_as_it_is_typed);
  g_test_add_func ("/drawing/a-refusal-is-told-once", test_a_refusal_is_told_once);
  g_test_add_func ("/drawing/news-can-be-dismissed-as-it-arrives", test_news_can_be_dismissed_as_it_arrives);
  g_test_add_func ("/drawing/the-only-beginning-stays-chosen", test_the_only_beginning_stays_chosen);
  g_test_add_func ("/drawing/an-automatic-speed-shows-its-value-and-steps-from-it",
                   test_an_automatic_speed_shows_its_value_and_steps_from_it);
  g_test_add_func ("/drawing/fright-is-in-seconds", test_fright_is_in_seconds);
  return test_run ();
}
