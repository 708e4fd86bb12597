/* Making a maze fairer in the real window. */
#include "app/play/replay-view.h"
#include "tests/support/maze-support.h"
#include "tests/support/ui/driver.h"

static MeiroSuggestions
suggestions (void)
{
  return meiro_canvas_get_marks (ui_canvas ()).suggestions;
}

static gboolean
open_lab (void)
{
  if (!ui_open (test_write ("unfair.maze", TEST_SMALL_HUNT)))
    return FALSE;
  ui_click_text ("Lab");
  test_wait_until (ui_find_text (" of 5") != NULL && ui_find_text ("where most games end") != NULL);
  return TRUE;
}

static gboolean
is_progress_bar_shown (GtkWidget *widget, gconstpointer data)
{
  return GTK_IS_PROGRESS_BAR (widget) && gtk_widget_get_opacity (widget) > 0;
}

static void
test_a_suggestion_is_taken_measured_and_undone (void)
{
  g_autoptr (MeiroLevel) unfair = test_level (TEST_SMALL_HUNT);
  g_autoptr (MeiroLevel) expected = meiro_level_copy (unfair);
  const MeiroRect top = { 0, 0, 11, 4 };

  if (!open_lab ())
    return;
  g_assert_null (ui_find_text ("Was "));
  meiro_tool_state_select (meiro_editor_get_tool_state (ui_editor ()), top);
  ui_click_text ("Easier");
  test_wait_until (suggestions ().length > 0
                   && ui_find_in (GTK_WIDGET (ui_window ()), is_progress_bar_shown, NULL) == NULL);

  MeiroSuggestions found = suggestions ();

  for (int i = 0; i < found.length; i++)
    for (int j = 0; j < found.items[i].edit.n_cells; j++)
      g_assert_true (meiro_rect_contains (top, found.items[i].edit.cells[j]));
  g_assert_cmpfloat (found.items[0].rating.value, <, found.before.value);
  g_assert_false (ui_is_modified ());

  meiro_edit_apply (&found.items[0].edit, expected);
  ui_point_at_cell (found.items[0].edit.cells[0]);
  ui_send ("click --repeat 2 --delay 20 1");
  ui_settle ();
  test_assert_same_level (ui_level (), expected);
  g_assert_cmpint (suggestions ().length, ==, 0);
  test_wait_until (ui_find_text ("Easier by") != NULL);
  g_assert_nonnull (ui_find_text (" → "));

  ui_key ("ctrl+z");
  test_assert_same_level (ui_level (), unfair);
  test_wait_until (ui_find_text ("Harder by") != NULL);

  /* A corner of the outer wall changes nothing in play. */
  meiro_tool_state_choose_cell (meiro_editor_get_tool_state (ui_editor ()), MAZE_VOID);
  ui_click_cell ((MeiroPoint){ 0, 0 });
  test_wait_until (ui_find_text ("within chance") != NULL);

  ui_click_text ("Harder");
  g_assert_nonnull (ui_find_in (GTK_WIDGET (ui_window ()), is_progress_bar_shown, NULL));
  ui_key ("Escape");
  g_assert_null (ui_find_in (GTK_WIDGET (ui_window ()), is_progress_bar_shown, NULL));
  ui_close ();
}

static void
test_a_worst_spot_plays_its_death (void)
{
  if (!open_lab ())
    return;

  GtkWidget *row = gtk_widget_get_next_sibling (ui_find_text ("where most games end"));
  g_autofree char *name = g_strdup (
      gtk_label_get_text (GTK_LABEL (gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (row))))));

  g_signal_emit_by_name (row, "clicked");

  const MeiroPlayback *playback =
      meiro_replay_view_get_playback (MEIRO_REPLAY_VIEW (meiro_editor_get_embedded (ui_editor ())));
  const MazeState *state = state_of (meiro_playback_get_match (playback)->session);
  int first_tick = state->tick;

  g_assert_cmpint (state->deaths, ==, 0);
  ui_play_until (state->deaths == 1);

  MeiroPoint cell = maze_cell_of (state->life.player.position);
  g_autofree char *place = g_strdup_printf ("(%d, %d)", cell.x, cell.y);

  test_assert_contains (name, place);
  g_assert_cmpint (first_tick, ==, MAX (state->death_tick - 181, 0));
  ui_close ();
}

static void
test_the_level_chosen_is_the_one_played (void)
{
  if (!open_lab ())
    return;
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (ui_find_widget (GTK_TYPE_SPIN_BUTTON)), 5);
  test_wait_until (ui_find_text ("Was ") != NULL && ui_find_text (" of 5") != NULL);
  ui_key ("F5");
  g_assert_cmpint (ui_match ()->session->options.difficulty, ==, 5);
  ui_key ("Escape");
  test_wait_until (ui_find_text ("Cleared in") != NULL);
  ui_click_text ("Watch");
  g_assert_cmpint (meiro_playback_get_match (meiro_replay_view_get_playback (MEIRO_REPLAY_VIEW (
                                                 meiro_editor_get_embedded (ui_editor ()))))
                       ->session->options.difficulty,
                   ==, 5);
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/lab-panel/a-suggestion-is-taken-measured-and-undone",
                   test_a_suggestion_is_taken_measured_and_undone);
  g_test_add_func ("/lab-panel/a-worst-spot-plays-its-death", test_a_worst_spot_plays_its_death);
  g_test_add_func ("/lab-panel/the-level-chosen-is-the-one-played", test_the_level_chosen_is_the_one_played);
  return test_run ();
}
