/* Closing a tab at an awkward moment for the tab bar. */
#include "tests/support/ui/driver.h"

#define FIRST "#####\n#P..#\n#####\n"

static gboolean
keep_busy (gpointer data)
{
  g_usleep (1000);
  return G_SOURCE_CONTINUE;
}

/* A game on a slow machine goes straight from one frame to the next. */
static void
test_a_tab_closes_with_no_idle_time (void)
{
  if (!ui_open (test_write ("busy.maze", FIRST)))
    return;

  /* A new tab grows to its width, and its button fades in. */
  test_linger (600);
  ui_settle ();

  GtkWidget *tab = ui_find_widget (g_type_from_name ("AdwTab"));
  guint frames = g_idle_add_full (GDK_PRIORITY_REDRAW, keep_busy, NULL, NULL);

  ui_click_widget (tab, 1 - 14.0 / gtk_widget_get_width (tab), 0.5);
  test_wait_until (ui_count_tabs () == 0);
  g_source_remove (frames);
  ui_close ();
}

static void
test_a_tab_closes_as_another_opens (void)
{
  if (!ui_open (test_write ("leaving.maze", FIRST)))
    return;

  MeiroTabs *tabs = meiro_window_get_tabs (ui_window ());
  AdwTabPage *leaving = adw_tab_view_get_selected_page (meiro_tabs_get_view (tabs));

  test_linger (400);
  ui_click_widget (ui_find_widget (ADW_TYPE_TAB_BAR), 0.3, 0.5);
  meiro_tabs_add (tabs, MEIRO_CONTENTS_OF_LEVEL (ui_level ()), NULL);
  adw_tab_view_close_page (meiro_tabs_get_view (tabs), leaving);
  test_wait_until (ui_find_label ("leaving.maze") == NULL);
  ui_settle ();
  g_assert_cmpint (gtk_widget_get_width (ui_find_widget (g_type_from_name ("AdwTab"))), >, 100);
  ui_close ();
}

static void
test_a_closed_tab_cannot_be_dragged (void)
{
  if (!ui_open (test_write ("closed.maze", FIRST)))
    return;

  MeiroTabs *tabs = meiro_window_get_tabs (ui_window ());
  AdwTabPage *closed = adw_tab_view_get_selected_page (meiro_tabs_get_view (tabs));

  meiro_tabs_add (tabs, MEIRO_CONTENTS_OF_LEVEL (ui_level ()), NULL);
  test_linger (400);

  MeiroPoint start = ui_locate (ui_find_widget (g_type_from_name ("AdwTab")), 10, 10);

  ui_send ("mousemove %d %d mousedown 1 mousemove_relative 40 0 mouseup 1", start.x, start.y);
  adw_tab_view_close_page (meiro_tabs_get_view (tabs), closed);
  test_wait_until (ui_find_label ("closed.maze") == NULL);
  ui_settle ();
  g_assert_cmpint (ui_count_tabs (), ==, 1);
  ui_close ();
}

/* Both happen within one frame, before GTK has moved the focus on. */
static void
test_a_tab_hidden_and_then_closed_is_freed (void)
{
  if (!ui_open (test_write ("last.maze", FIRST)))
    return;

  AdwTabView *view = meiro_tabs_get_view (meiro_window_get_tabs (ui_window ()));
  MeiroDocument *document = meiro_page_get_document (ui_page ());

  g_object_add_weak_pointer (G_OBJECT (document), (gpointer *) &document);
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (ui_canvas ())));
  gtk_widget_set_visible (GTK_WIDGET (ui_canvas ()), FALSE);
  adw_tab_view_close_page (view, adw_tab_view_get_selected_page (view));
  test_wait_until (document == NULL);
  ui_close ();
}

static void
test_a_stroke_ends_when_its_tab_is_left (void)
{
  if (!ui_open (test_write ("first.maze", FIRST)))
    return;
  ui_open_another (test_write ("second.maze", FIRST));
  test_wait_until (ui_count_tabs () == 2);
  ui_settle ();

  AdwTabView *view = meiro_tabs_get_view (meiro_window_get_tabs (ui_window ()));
  MeiroToolState *tools = meiro_editor_get_tool_state (ui_editor ());

  ui_point_at_cell ((MeiroPoint){ 1, 1 });
  ui_send ("mousedown 1");
  test_wait_until (meiro_tool_state_is_pressed (tools));
  adw_tab_view_select_previous_page (view);
  ui_send ("mouseup 1");
  ui_settle ();
  g_assert_false (meiro_tool_state_is_pressed (tools));
  g_object_add_weak_pointer (G_OBJECT (tools), (gpointer *) &tools);
  ui_close ();
  test_wait_until (tools == NULL);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/tab-bar/a-stroke-ends-when-its-tab-is-left", test_a_stroke_ends_when_its_tab_is_left);
  g_test_add_func ("/tab-bar/a-tab-hidden-and-then-closed-is-freed",
                   test_a_tab_hidden_and_then_closed_is_freed);
  g_test_add_func ("/tab-bar/a-tab-closes-with-no-idle-time", test_a_tab_closes_with_no_idle_time);
  g_test_add_func ("/tab-bar/a-tab-closes-as-another-opens", test_a_tab_closes_as_another_opens);
  g_test_add_func ("/tab-bar/a-closed-tab-cannot-be-dragged", test_a_closed_tab_cannot_be_dragged);
  return test_run ();
}
