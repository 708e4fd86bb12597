/* What sway shows of the window at each scale, against the same picture painted in one piece. */
#include "app/play/view/screen.h"
#include "core/engine/pack.h"
#include "editor/toolkit/frame.h"
#include "tests/support/ui/driver.h"
#include "tests/support/ui/sway.h"

#include <glib/gstdio.h>

/* Of a channel. Cairo smooths an edge a little differently where it is clipped. */
#define TOLERANCE 12
#define MAX_WRONG 0.01

static const int scales[] = { 100, 125, 150, 200 };

static cairo_surface_t *
take_screenshot (const char *game, const char *what, int per_cent)
{
  g_autofree char *folder = g_build_filename (g_getenv ("MEIRO_BUILD"), "screenshots", NULL);
  g_autofree char *path = g_strdup_printf ("%s/%s-%s-%d.png", folder, game, what, per_cent);

  g_mkdir_with_parents (folder, 0755);
  test_linger (500);
  return sway_take_screenshot (path);
}

/* The window fills the screen, and its shadow lies beyond that. */
static MeiroPoint
corner_of (GtkWidget *widget)
{
  MeiroPoint corner = ui_locate (widget, 0, 0);
  MeiroPoint window = ui_locate (GTK_WIDGET (ui_window ()), 0, 0);

  return (MeiroPoint){ corner.x - window.x, corner.y - window.y };
}

/* A context on a picture of the screen, in a widget's pixels. */
static cairo_t *
begin_reference (GtkWidget *widget, cairo_surface_t *screenshot)
{
  MeiroPoint size = meiro_image_get_size (screenshot);
  g_autoptr (cairo_surface_t) image = meiro_image_new (size);
  cairo_t *cr = cairo_create (image);
  MeiroPoint corner = corner_of (widget);
  double density = meiro_widget_get_density (widget);

  cairo_translate (cr, round (corner.x * density), round (corner.y * density));
  cairo_scale (cr, density, density);
  cairo_rectangle (cr, 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  cairo_clip (cr);
  return cr;
}

/* The device pixels of the level, but for what lies under the scoreboard. */
static MeiroRect
area_of (GtkWidget *widget, const MeiroViewport *view, const MeiroLevel *level)
{
  MeiroPoint corner = corner_of (widget);
  double density = meiro_widget_get_density (widget);
  MeiroVector end = meiro_viewport_pixel_at (view, level->width, level->height);

  return meiro_rect_between (
      (MeiroPoint){ (int) ((corner.x + fmax (view->origin.x, 2)) * density),
                    (int) ((corner.y + fmax (view->origin.y, MEIRO_VIEWPORT_BAR)) * density) },
      (MeiroPoint){
          (int) ((corner.x + fmin (end.x, gtk_widget_get_width (widget) - 2)) * density),
          (int) ((corner.y + fmin (end.y, gtk_widget_get_height (widget) - MEIRO_VIEWPORT_BAR)) * density) });
}

static int
channel_at (cairo_surface_t *image, int x, int y, int shift)
{
  return (int) (((const guint32 *) cairo_image_surface_get_data (
                    image))[y * cairo_image_surface_get_width (image) + x]
                    >> shift
                & 0xFF);
}

static gboolean
is_wrong (cairo_surface_t *shown, cairo_surface_t *expected, MeiroPoint at)
{
  for (int shift = 0; shift < 24; shift += 8)
    if (abs (channel_at (shown, at.x, at.y, shift) - channel_at (expected, at.x, at.y, shift)) > TOLERANCE)
      return TRUE;
  return FALSE;
}

/* The largest share of wrong pixels in any one row or column. A seam is such a line, and a blurred picture
 * has many. */
static double
worst_line (cairo_surface_t *shown, cairo_t *reference, MeiroRect area)
{
  g_autofree int *in_column = g_new0 (int, area.width);
  double worst = 0;

  cairo_surface_flush (cairo_get_target (reference));
  for (int y = 0; y < area.height; y++)
    for (int x = 0, in_row = 0; x < area.width; x++)
      if (is_wrong (shown, cairo_get_target (reference), (MeiroPoint){ area.x + x, area.y + y }))
        worst = fmax (worst, fmax ((double) ++in_row / area.width, (double) ++in_column[x] / area.height));
  return worst;
}

/* The cursor is taken as it is. */
static void
check_editor (const char *game, int per_cent)
{
  GtkWidget *canvas = GTK_WIDGET (ui_canvas ());
  g_autoptr (cairo_surface_t) shown = take_screenshot (game, "editor", per_cent);
  g_autoptr (cairo_t) cr = begin_reference (canvas, shown);
  MeiroViewport view = meiro_canvas_get_viewport (ui_canvas ());
  const MeiroLevel *level = ui_level ();
  g_autoptr (GArray) figures = meiro_painter_for (level->type)->list_figures (level);
  MeiroRect area = area_of (canvas, &view, level);
  MeiroPoint cursor = meiro_tool_state_get_cursor (meiro_editor_get_tool_state (ui_editor ()));

  meiro_viewport_apply (&view, cr);
  meiro_painter_paint_field (cr, level, MEIRO_LOOK_EDITING, meiro_draw_pixels_to_unit (cr));
  meiro_painter_list_tokens (level, figures);
  meiro_painter_paint_figures (cr, level->type, figures);
  cairo_rectangle (cr, cursor.x * view.cell_width - 0.2, cursor.y - 0.2, view.cell_width + 0.4, 1.4);
  cairo_identity_matrix (cr);
  cairo_set_source_surface (cr, shown, 0, 0);
  cairo_fill (cr);
  g_assert_cmpfloat (worst_line (shown, cr, area), <, MAX_WRONG);
}

static void
check_play (const char *game, int per_cent)
{
  MeiroScreen *screen = MEIRO_SCREEN (ui_find_widget (MEIRO_TYPE_SCREEN));
  const MeiroMatch *match = ui_match ();
  const MeiroLevel *level = match->session->level;

  meiro_screen_set_running (screen, FALSE);

  g_autoptr (cairo_surface_t) shown = take_screenshot (game, "play", per_cent);
  g_autoptr (cairo_t) cr = begin_reference (GTK_WIDGET (screen), shown);
  g_autoptr (MeiroLevel) board = meiro_level_copy (level);
  MeiroVector corner = meiro_screen_locate (screen, 0, 0);
  double scale = 1000 / (meiro_screen_locate (screen, 0, 1000).y - corner.y);
  MeiroViewport view = { scale,
                         { -corner.x * scale * level->type->cell_width, -corner.y * scale },
                         level->type->cell_width };

  meiro_painter_for (level->type)->update_board (board, match->session);
  cairo_save (cr);
  meiro_viewport_apply (&view, cr);
  meiro_painter_paint_field (cr, board, MEIRO_LOOK_PLAY, meiro_draw_pixels_to_unit (cr));
  cairo_restore (cr);
  meiro_screen_paint_still (screen, cr, match->session, TRUE,
                            &(MeiroFraming){ view, meiro_widget_get_size (screen) });
  g_assert_cmpfloat (worst_line (shown, cr, area_of (GTK_WIDGET (screen), &view, level)), <, MAX_WRONG);
}

static void
play (void)
{
  gtk_widget_activate_action (GTK_WIDGET (ui_window ()), "page.play", NULL);
  ui_play_until (ui_play_view () != NULL && ui_match ()->stage == MEIRO_STAGE_PLAYING
                 && ui_match ()->stage_ticks > 30);
}

/* The scale changes under the open window, as when that is moved to another screen. */
static void
check_game (gconstpointer data)
{
  const MeiroGameModule *game = data;
  g_autoptr (GPtrArray) levels = meiro_bundled_levels (game);

  g_assert_true (sway_is_running ());
  g_assert_true (ui_open (test_save (levels->pdata[0], "level.maze")));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_assert_false (GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (GTK_NATIVE (ui_window ()))));
  for (int is_playing = 0; is_playing < 2; is_playing++)
    for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
      {
        sway_set_scale (scales[i]);
        test_wait_until (lround (100 * meiro_widget_get_density (ui_window ())) == scales[i]);
        if (is_playing && i == 0)
          play ();
        (is_playing ? check_play : check_editor) (game->level_type->name, scales[i]);
      }
  ui_close ();
}

static void
test_the_screen_stays_on_only_during_play (void)
{
  g_assert_true (ui_open (test_write ("level.maze", "#####\n#P#.#\n#,,,#\n#####\n")));
  g_assert_false (sway_is_kept_awake ());
  play ();
  test_wait_until (sway_is_kept_awake ());
  meiro_play_view_set_paused (ui_play_view (), TRUE);
  test_wait_until (!sway_is_kept_awake ());
  meiro_play_view_set_paused (ui_play_view (), FALSE);
  test_wait_until (sway_is_kept_awake ());
  gtk_widget_activate_action (GTK_WIDGET (ui_window ()), "page.stop", NULL);
  test_wait_until (!sway_is_kept_awake ());
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    test_add_case ("/wayland", (*game)->level_type->name, *game, check_game);
  g_test_add_func ("/wayland/the-screen-stays-on-only-during-play",
                   test_the_screen_stays_on_only_during_play);
  return test_run ();
}
