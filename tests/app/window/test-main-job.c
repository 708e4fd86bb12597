/* Draw a maze, press F5, and play it with sound. */
#include "core/games/maze/cells.h"
#include "core/games/maze/rules/state.h"
#include "tests/support/ui/driver.h"
#include "tests/support/ui/listener.h"

#define TOP                                                                                                  \
  "########################\n"                                                                               \
  "#......................#\n"                                                                               \
  "#.#########.##########.#\n"                                                                               \
  "#.#########.##########.#\n"
#define BOTTOM                                                                                               \
  "#.####.###############.#\n"                                                                               \
  "#.####.###############.#\n"                                                                               \
  "#.....................P#\n"                                                                               \
  "########################\n"
#define BEFORE TOP "#.####          ######.#\n" BOTTOM
#define AFTER TOP "#.####.........#######.#\n" BOTTOM

static const MazeState *
game (void)
{
  return ui_match ()->session->state;
}

static MeiroPoint
player_cell (void)
{
  return maze_cell_of (game ()->life.player.position);
}

static void
paint_undo_and_save (const char *path)
{
  ui_click_cell ((MeiroPoint){ 15, 4 });
  ui_key ("2");
  UI_DRAG ({ 6, 4 }, { 10, 4 }, { 14, 4 });
  UI_DRAG ({ 3, 0 }, { 8, 2 });
  g_assert_true (meiro_level_has (ui_level (), (MeiroPoint){ 3, 0 }, MAZE_DOT));
  ui_key ("ctrl+z");
  test_assert_grid (ui_level (), AFTER);

  ui_key ("ctrl+s");
  test_wait_until (!ui_is_modified ());

  test_assert_file_holds (path, AFTER);
}

static void
turn_with_two_keys_overlapping (void)
{
  ui_send ("keydown Left");
  test_wait_until (player_cell ().x <= 12);
  ui_send ("keydown Up");
  test_wait_until (player_cell ().y == 4);
  g_assert_cmpint (player_cell ().x, ==, 6);
  ui_send ("keyup Left keyup Up");
}

/* The key is up again well before the junction at column 11. */
static void
turn_with_an_early_tap (void)
{
  ui_send ("keydown d");
  test_wait_until (player_cell ().x >= 7);
  ui_send ("keyup d");
  test_wait_until (game ()->life.player.position.x >= 68);
  g_assert_cmpint (player_cell ().x, <, 11);
  ui_send ("key w");
  test_wait_until (player_cell ().y == 1);
  g_assert_cmpint (player_cell ().x, ==, 11);
}

static void
test_draw_and_play (void)
{
  const char *path = test_write ("garden.maze", BEFORE);

  if (!ui_open (path))
    return;
  paint_undo_and_save (path);
  ui_key ("ctrl+minus");

  MeiroViewport viewport = meiro_canvas_get_viewport (ui_canvas ());

  ui_key ("F5");
  test_wait_until (game ()->tick > 10); /* The fanfare has ended. */

  GSubprocess *listener = listener_start ();

  turn_with_two_keys_overlapping ();
  turn_with_an_early_tap ();
  test_linger (600);
  g_assert_cmpint (game ()->food_eaten, ==, 16 + 3 + 5 + 3);
  ui_key ("Escape");

  Heard heard = listener_stop (listener);

  g_assert_cmpint (heard.siren_and_munch, >=, 10);
  g_assert_cmpint (heard.siren_alone, >=, 5);
  g_assert_cmpfloat (heard.peak, <, 1);

  /* It played a copy: the cells, the zoom, the pen and the history are as they were. */
  g_assert_null (ui_play_view ());
  test_assert_grid (ui_level (), AFTER);
  g_assert_false (ui_is_modified ());
  g_assert_cmpfloat (meiro_canvas_get_viewport (ui_canvas ()).scale, ==, viewport.scale);
  g_assert_cmpint (meiro_tool_state_get_pen (meiro_editor_get_tool_state (ui_editor ())).cell, ==, MAZE_DOT);
  ui_key ("ctrl+z");
  ui_key ("ctrl+z");
  test_assert_grid (ui_level (), BEFORE);
  ui_close ();
}

static void
assert_stands_still (void)
{
  int tick = game ()->tick;

  g_assert_true (meiro_play_view_is_paused (ui_play_view ()));
  test_linger (200);
  g_assert_cmpint (game ()->tick, ==, tick);
}

static void
test_the_first_start_plays_and_pauses (void)
{
  if (!ui_open (NULL))
    return;
  g_assert_null (meiro_file_link_get_path (ui_link ()));
  g_assert_true (MEIRO_IS_CANVAS (gtk_root_get_focus (GTK_ROOT (ui_window ()))));

  ui_key ("F5");
  ui_play_until (game ()->tick > 0);
  ui_key ("p");
  assert_stands_still ();
  ui_key ("p");
  g_assert_false (meiro_play_view_is_paused (ui_play_view ()));

  /* A menu pauses it too, and gives the keys back when it closes. */
  ui_key ("F10");
  test_wait_until (ui_find_text ("Preferences") != NULL);
  ui_key ("Escape");
  assert_stands_still ();
  ui_key ("p");
  g_assert_false (meiro_play_view_is_paused (ui_play_view ()));

  GtkWindow *other = GTK_WINDOW (gtk_window_new ());

  gtk_window_present (other);
  test_wait_until (gtk_window_is_active (other));
  assert_stands_still ();
  gtk_window_destroy (other);
  ui_return_from_dialog ();

  ui_key ("F5");
  g_assert_cmpint (game ()->tick, ==, 0);
  g_assert_false (meiro_play_view_is_paused (ui_play_view ()));
  ui_close ();
}

static void
test_a_refusal_says_why_and_offers_the_fix (void)
{
  if (!ui_open (test_write ("walled.maze", "#######\n#P.#..#\n#######\n")))
    return;
  ui_key ("F5");
  g_assert_null (ui_play_view ());

  GtkWidget *reason = ui_find_text ("This cannot be played yet. 2 pieces of food are walled in");

  g_assert_nonnull (gtk_widget_get_ancestor (reason, MEIRO_TYPE_NOTICE));
  ui_click_text ("Remove");
  test_wait_until (ui_find_text ("This cannot be played") == NULL);
  test_assert_grid (ui_level (), "#######\n#P.#  #\n#######\n");
  ui_key ("ctrl+z");
  g_assert_false (ui_is_modified ());
  ui_close ();
}

static void
test_muting_is_silent (void)
{
  if (!ui_open (NULL))
    return;
  ui_key ("ctrl+m");

  GSubprocess *listener = listener_start ();

  ui_key ("F5");
  ui_play_until (game ()->tick > 30);
  g_assert_cmpfloat (listener_stop (listener).peak, ==, 0);
  ui_key ("ctrl+m");
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/main-job/draw-and-play", test_draw_and_play);
  g_test_add_func ("/main-job/the-first-start-plays-and-pauses", test_the_first_start_plays_and_pauses);
  g_test_add_func ("/main-job/a-refusal-says-why-and-offers-the-fix",
                   test_a_refusal_says_why_and_offers_the_fix);
  g_test_add_func ("/main-job/muting-is-silent", test_muting_is_silent);
  return test_run ();
}
