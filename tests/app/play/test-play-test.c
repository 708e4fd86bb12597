/* The lab in the real window. */
#include "app/play/transport.h"
#include "core/games/maze/art/sprites.h"
#include "tests/support/maze-support.h"
#include "tests/support/ui/driver.h"

/* The player runs left along the top, and stops in the corner. */
#define LOOP                                                                                                 \
  "##################\n#.......o.......P#\n#.##############.#\n#................#\n##################\n"

static MazeState *
game (void)
{
  return state_of (ui_match ()->session);
}

static int
column (void)
{
  return maze_cell_of (game ()->life.player.position).x;
}

static MeiroLabMarks
marks (void)
{
  return meiro_canvas_get_marks (ui_canvas ());
}

static gboolean
play (const char *text)
{
  if (!ui_open (test_write ("lab.maze", text)))
    return FALSE;
  ui_key ("F5");
  return TRUE;
}

static void
test_holding_backspace_rewinds (void)
{
  if (!play (LOOP))
    return;
  ui_play_until (column () == 1);

  int eaten = game ()->food_eaten;

  ui_send ("keydown BackSpace");
  test_wait_until (game ()->tick == 0);
  g_assert_cmpint (game ()->food_eaten, ==, 0);
  g_assert_cmpint (meiro_timeline_get_last (ui_match ()->timeline), >, 100);

  /* It goes on at once, and this time another way. */
  ui_send ("keydown Down keyup BackSpace");
  ui_play_until (maze_cell_of (game ()->life.player.position).y == 3);
  ui_send ("keyup Down");
  g_assert_cmpint (game ()->food_eaten, <, eaten);
  ui_close ();
}

static void
test_stepping_and_scrubbing (void)
{
  if (!play (LOOP))
    return;
  ui_play_until (game ()->tick > 100);
  ui_key ("comma");
  g_assert_true (meiro_play_view_is_paused (ui_play_view ()));

  int last = game ()->tick + 1;

  ui_key ("period");
  ui_key ("period");
  g_assert_cmpint (game ()->tick, ==, last + 1);
  ui_click_widget (ui_find_widget (GTK_TYPE_SCALE), 0.5, 0.5);
  g_assert_cmpint (ABS (game ()->tick - last / 2), <, last / 10);
  g_assert_cmpint (meiro_timeline_get_last (ui_match ()->timeline), ==, last + 1);

  /* A key that steers must not reach the editor, where D fills the maze with dots. */
  ui_key ("d");
  g_assert_false (ui_is_modified ());
  ui_close ();
}

static void
test_edit_and_continue (void)
{
  if (!play (LOOP))
    return;
  test_wait_until (column () < 15);
  ui_key ("p");

  MazeState paused = *game ();

  /* Two walls would shut food in, so the game waits until one is undone. */
  ui_click_cell ((MeiroPoint){ 4, 1 });
  ui_click_cell ((MeiroPoint){ 4, 3 });
  ui_key ("p");
  g_assert_true (meiro_play_view_is_paused (ui_play_view ()));
  test_wait_until (ui_find_text ("This cannot be played yet") != NULL);
  ui_key ("ctrl+z");

  ui_key ("period");
  g_assert_cmpint (game ()->tick, ==, paused.tick + 1);
  g_assert_cmpint (ABS (game ()->life.player.position.x - paused.life.player.position.x), <=, 1);
  g_assert_cmpint (game ()->food_eaten, >=, paused.food_eaten);
  ui_key ("p");
  ui_play_until (game ()->tick > paused.tick + 150);
  g_assert_cmpint (column (), ==, 5);

  ui_key ("Escape");
  g_assert_cmpint (meiro_level_get (ui_level (), (MeiroPoint){ 4, 1 }), ==, MAZE_WALL);
  g_assert_cmpint (meiro_level_get (ui_level (), (MeiroPoint){ 10, 1 }), ==, MAZE_DOT);
  ui_close ();
}

static void
test_a_breakpoint_pauses_on_its_event (void)
{
  if (!play (LOOP))
    return;
  ui_click_text ("Filters and Breakpoints");
  ui_play_until (ui_find_text ("Pellet eaten") != NULL);
  ui_click_widget (gtk_widget_get_next_sibling (gtk_widget_get_next_sibling (ui_find_text ("Pellet eaten"))),
                   0.5, 0.5);
  ui_click_text ("Filters and Breakpoints");
  ui_key ("F5");

  ui_play_until (ui_find_text ("Paused on “Pellet eaten”") != NULL);
  g_assert_cmpint (game ()->score, ==, 7 * 10 + 50);

  int tick = game ()->tick;

  ui_key ("p");
  ui_play_until (column () == 1);
  ui_click_text ("Pellet eaten · 50");
  g_assert_cmpint (game ()->tick, ==, tick);
  ui_close ();
}

static void
test_playing_from_the_pointer_leaves_a_trail (void)
{
  if (!ui_open (test_write ("trail.maze", "############\n#.G........#\n##########P#\n############\n")))
    return;
  ui_point_at_cell ((MeiroPoint){ 3, 2 });
  ui_key ("shift+F5");
  test_wait_until (ui_find_text ("no corridor leads there") != NULL);
  ui_point_at_cell ((MeiroPoint){ 8, 1 });
  ui_key ("shift+F5");
  g_assert_cmpint (column (), ==, 8);
  ui_play_until (game ()->deaths == 1);
  ui_key ("Escape");

  assert_point (g_array_index (marks ().trail, MeiroTrailPoint, 0).cell, 8, 1);
  g_assert_true (g_array_index (marks ().trail, MeiroTrailPoint, marks ().trail->len - 1).is_death);
  ui_click_cell ((MeiroPoint){ 1, 1 });
  g_assert_null (marks ().trail);
  ui_close ();
}

static guint32
colour_at (double column_x, double row_y)
{
  MeiroCanvas *canvas = ui_canvas ();
  MeiroViewport view = meiro_canvas_get_viewport (canvas);
  g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();
  g_autoptr (cairo_surface_t) pixel = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  g_autoptr (cairo_t) cr = cairo_create (pixel);

  GTK_WIDGET_GET_CLASS (canvas)->snapshot (GTK_WIDGET (canvas), snapshot);

  g_autoptr (GskRenderNode) node = gtk_snapshot_to_node (snapshot);

  cairo_translate (cr, -view.origin.x - column_x * view.scale, -view.origin.y - row_y * view.scale);
  gsk_render_node_draw (node, cr);
  cairo_surface_flush (pixel);
  return *(guint32 *) cairo_image_surface_get_data (pixel) & 0xFFFFFF;
}

static guint32
colour_on_screen (MeiroPoint cell)
{
  return colour_at (cell.x + 0.25, cell.y + 0.25);
}

static void
test_a_paused_game_follows_a_new_row (void)
{
  if (!play (LOOP))
    return;
  ui_play_until (column () == 1);
  ui_key ("p");
  g_assert_nonnull (ui_find_text ("Pellet eaten · 50"));

  MazeState paused = *game ();
  guint32 player = colour_on_screen ((MeiroPoint){ 1, 1 });

  ui_point_at_cell ((MeiroPoint){ 4, 0 });
  ui_key ("Insert");
  g_assert_cmpint (ui_level ()->height, ==, 6);
  g_assert_cmpint (meiro_colour_distance (colour_on_screen ((MeiroPoint){ 1, 2 }), player), <, 40);
  ui_key ("period");
  g_assert_cmpint (game ()->food_eaten, ==, paused.food_eaten);
  assert_point (maze_cell_of (game ()->life.player.position), 1, 2);
  g_assert_null (ui_find_text ("Pellet eaten · 50"));
  ui_close ();
}

static void
test_the_end_of_a_game_and_the_next (void)
{
  if (!play ("########\n#.G...P#\n########\n[Rules]\nlives=1\n"))
    return;

  MeiroTransport *transport = MEIRO_TRANSPORT (ui_find_widget (MEIRO_TYPE_TRANSPORT));

  meiro_transport_set_speed (transport, 2);
  ui_play_until (ui_match ()->stage == MEIRO_STAGE_OVER);
  g_assert_null (ui_find_text ("pauses"));
  g_assert_nonnull (ui_find_text ("F5 restarts"));
  ui_key ("F5");
  g_assert_cmpfloat (meiro_transport_get_speed (MEIRO_TRANSPORT (ui_find_widget (MEIRO_TYPE_TRANSPORT))), ==,
                     2);
  ui_close ();
}

static void
test_a_large_maze_stays_close_when_paused (void)
{
  g_autofree char *dots = g_strnfill (299, '.');
  g_autofree char *walls = g_strnfill (300, '#');
  g_autofree char *text = g_strdup_printf ("%s\n%sP\n%s\n", walls, dots, walls);

  if (!play (text))
    return;

  MeiroCanvas *canvas = ui_canvas ();

  test_wait_until (ui_match ()->stage_ticks > 5);
  ui_key ("p");
  g_assert_cmpfloat_with_epsilon (meiro_canvas_get_viewport (canvas).scale, 20, 0.01);
  ui_key ("Escape");
  g_assert_true (meiro_canvas_is_fitted (canvas));
  ui_close ();
}

static void
test_the_heat_map_shows_until_the_maze_changes (void)
{
  static const MeiroPoint busy = { 6, 3 };

  if (!ui_open (test_write ("heat.maze", LOOP)))
    return;
  test_wait_until (ui_find_text ("Cleared in 5 s ✓") != NULL);

  guint32 plain = colour_on_screen (busy);

  ui_click_text ("Lab");
  test_wait_until (ui_find_text ("Difficulty 1.0 of 5") != NULL);
  gtk_drop_down_set_selected (
      GTK_DROP_DOWN (gtk_widget_get_ancestor (ui_find_text ("Nothing"), GTK_TYPE_DROP_DOWN)), 3);
  g_assert_nonnull (ui_find_text ("Traffic"));
  g_assert_cmpuint (colour_on_screen (busy) >> 16, >, (plain >> 16) + 100);

  /* In the middle of a stroke nothing is shown, and after it the bots play again. */
  ui_point_at_cell ((MeiroPoint){ 3, 1 });
  ui_send ("mousedown 1");
  test_wait_until (marks ().heat.counts == NULL);
  g_assert_cmphex (colour_on_screen (busy), ==, plain);
  g_assert_null (ui_find_text ("Cleared in"));
  ui_send ("mouseup 1");
  test_wait_until (marks ().heat.counts != NULL && ui_find_text ("Cleared in") != NULL);
  g_assert_cmpuint (marks ().heat.counts[18 + 3], ==, 0);

  ui_click_text ("Watch");
  test_wait_until (meiro_page_is_playing (ui_page ()));
  ui_key ("Escape");
  g_assert_false (meiro_page_is_playing (ui_page ()));
  ui_close ();
}

static void
test_a_pause_on_a_full_screen_brings_the_palette (void)
{
  if (!play (LOOP))
    return;
  /* With no window manager, nothing would answer F11. */
  meiro_editor_set_bare (ui_editor (), TRUE);
  g_assert_null (ui_find_label ("Tools"));
  ui_key ("p");
  test_wait_until (ui_find_label ("Tools") != NULL && ui_find_text ("Paint if you like") != NULL);
  ui_key ("p");
  test_wait_until (ui_find_label ("Tools") == NULL);
  ui_close ();
}

/* The first ghost's lane lies a little above the middle of a row. */
static gboolean
has_path (int column_x, int row)
{
  return meiro_colour_distance (colour_at (column_x + 0.1, row + 0.26), maze_ghost_colour (MAZE_CHASER)) < 60;
}

static void
test_paths_heed_a_wall_painted_in_a_pause (void)
{
  if (!play ("################\n#P############.#\n#.............G#\n################\n"))
    return;
  g_settings_set_boolean (ui_services ()->preferences, "show-paths", TRUE);
  ui_key ("p");
  test_wait_until (has_path (9, 2) && has_path (5, 2));

  /* The food beyond it has to go too, or the level could not be played. */
  MeiroLevel *level = test_level ("################\n#P############ #\n#......#      G#\n################\n");

  meiro_document_apply (meiro_page_get_document (ui_page ()), level);
  g_assert_false (has_path (5, 2));
  test_wait_until (has_path (9, 2));
  g_assert_false (has_path (5, 2));
  g_settings_reset (ui_services ()->preferences, "show-paths");
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/play-test/holding-backspace-rewinds", test_holding_backspace_rewinds);
  g_test_add_func ("/play-test/stepping-and-scrubbing", test_stepping_and_scrubbing);
  g_test_add_func ("/play-test/edit-and-continue", test_edit_and_continue);
  g_test_add_func ("/play-test/a-breakpoint-pauses-on-its-event", test_a_breakpoint_pauses_on_its_event);
  g_test_add_func ("/play-test/playing-from-the-pointer-leaves-a-trail",
                   test_playing_from_the_pointer_leaves_a_trail);
  g_test_add_func ("/play-test/the-heat-map-shows-until-the-maze-changes",
                   test_the_heat_map_shows_until_the_maze_changes);
  g_test_add_func ("/play-test/a-paused-game-follows-a-new-row", test_a_paused_game_follows_a_new_row);
  g_test_add_func ("/play-test/the-end-of-a-game-and-the-next", test_the_end_of_a_game_and_the_next);
  g_test_add_func ("/play-test/a-large-maze-stays-close-when-paused",
                   test_a_large_maze_stays_close_when_paused);
  g_test_add_func ("/play-test/a-pause-on-a-full-screen-brings-the-palette",
                   test_a_pause_on_a_full_screen_brings_the_palette);
  g_test_add_func ("/play-test/paths-heed-a-wall-painted-in-a-pause",
                   test_paths_heed_a_wall_painted_in_a_pause);
  return test_run ();
}
