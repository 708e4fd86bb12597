/* The quick ways of painting give the picture that the plain way does. */
#include "core/draw/fuse/tide.h"
#include "core/draw/glass.h"
#include "core/draw/painter.h"
#include "tests/support/pictures.h"
#include "tests/support/random-maze.h"
#include "tests/support/support.h"

#define SIDE 300
#define SCALE 20

typedef void (*Painting) (cairo_t *cr, gconstpointer data);

/* Only an image takes the shortcuts, so a recording that is played back shows the plain way. */
static cairo_surface_t *
paint (Painting painting, gconstpointer data, int scale_factor, gboolean is_plain)
{
  cairo_surface_t *image = meiro_tile_image_new (CAIRO_FORMAT_RGB24, SIDE, SIDE, scale_factor);
  g_autoptr (cairo_surface_t) recording =
      cairo_recording_surface_create (CAIRO_CONTENT_COLOR, &(cairo_rectangle_t){ 0, 0, SIDE, SIDE });
  g_autoptr (cairo_t) cr = cairo_create (is_plain ? recording : image);
  g_autoptr (cairo_t) playback = cairo_create (image);

  cairo_translate (cr, 7, -3);
  cairo_scale (cr, SCALE, SCALE);
  painting (cr, data);
  cairo_set_source_surface (playback, recording, 0, 0);
  if (is_plain)
    cairo_paint (playback);
  return image;
}

static void
assert_both_ways_agree (Painting painting, gconstpointer data, int tolerance)
{
  for (int scale_factor = 1; scale_factor <= 2; scale_factor++)
    {
      g_autoptr (cairo_surface_t) blank = meiro_tile_image_new (CAIRO_FORMAT_RGB24, SIDE, SIDE, scale_factor);
      g_autoptr (cairo_surface_t) quick = paint (painting, data, scale_factor, FALSE);
      g_autoptr (cairo_surface_t) plain = paint (painting, data, scale_factor, TRUE);

      g_assert_cmpint (test_largest_difference (quick, plain), <, tolerance);
      g_assert_cmpint (test_largest_difference (quick, blank), >, 100);
    }
}

static void
paint_maze (cairo_t *cr, gconstpointer level)
{
  meiro_painter_paint_field (cr, level, MEIRO_LOOK_EDITING, SCALE);
}

static void
test_mazes (void)
{
  MeiroRandom random = { 11 };

  for (int i = 0; i < 8; i++)
    {
      g_autoptr (MeiroLevel) level = test_random_maze (&random);

      assert_both_ways_agree (paint_maze, level, 40);
    }
}

static void
paint_water (cairo_t *cr, gconstpointer surface)
{
  fuse_paint_water (cr, *(const double *) surface, 1.5);
}

static void
test_water (void)
{
  static const double surfaces[] = { -1.3, 4, 6.02, 9.97 };

  for (gsize i = 0; i < G_N_ELEMENTS (surfaces); i++)
    assert_both_ways_agree (paint_water, &surfaces[i], 40);
}

static void
paint_glows (cairo_t *cr, gconstpointer data)
{
  meiro_ink_glow (cr, 0.2, 3.33, 2.1, MEIRO_LAMPLIGHT, 0.8);
  cairo_rotate (cr, 0.4);
  cairo_push_group (cr);
  meiro_ink_glow (cr, 9, 4, 3.7, MEIRO_WHITE, 1);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
}

static void
test_glows (void)
{
  assert_both_ways_agree (paint_glows, NULL, 4);
}

static void
paint_spots (cairo_t *cr, int moving_x)
{
  meiro_ink_circle (cr, 30, 250, 9);
  meiro_ink_circle (cr, moving_x, 30, 9);
  cairo_rectangle (cr, SIDE - 1, 127, 1, 1);
  meiro_ink_fill (cr, MEIRO_WHITE, 1);
}

/* Returns how many tiles are new. */
static int
show_spots (MeiroGlass *glass, int moving_x, gint64 *newest)
{
  g_autoptr (cairo_t) on_glass = meiro_glass_begin (glass, (MeiroPoint){ SIDE, SIDE }, 2);
  g_autoptr (cairo_surface_t) tiled = meiro_tile_image_new (CAIRO_FORMAT_RGB24, SIDE, SIDE, 2);
  g_autoptr (cairo_surface_t) plain = meiro_tile_image_new (CAIRO_FORMAT_RGB24, SIDE, SIDE, 2);
  g_autoptr (cairo_t) on_tiled = cairo_create (tiled);
  g_autoptr (cairo_t) on_plain = cairo_create (plain);
  gint64 seen = *newest;
  int n_new = 0;

  cairo_set_tolerance (on_plain, cairo_get_tolerance (on_glass));
  paint_spots (on_plain, moving_x);
  paint_spots (on_glass, moving_x);
  meiro_glass_finish (glass);
  for (guint i = 0; i < meiro_glass_get_tiles (glass)->len; i++)
    {
      const MeiroTile *tile = meiro_glass_get_tiles (glass)->pdata[i];

      if (tile->image == NULL)
        continue;
      meiro_tile_paint (tile, on_tiled);
      n_new += tile->serial > seen;
      *newest = MAX (*newest, tile->serial);
    }
  g_assert_cmpint (test_largest_difference (tiled, plain), ==, 0);
  return n_new;
}

static void
test_glass_renews_only_what_moved (void)
{
  g_autoptr (MeiroGlass) glass = meiro_glass_new ();
  gint64 newest = 0;

  g_assert_cmpint (show_spots (glass, 30, &newest), ==, 4);
  g_assert_cmpint (show_spots (glass, 30, &newest), ==, 0);
  g_assert_cmpint (show_spots (glass, 31, &newest), ==, 1);
  g_assert_cmpint (show_spots (glass, 128, &newest), ==, 2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/shortcuts/mazes", test_mazes);
  g_test_add_func ("/shortcuts/water", test_water);
  g_test_add_func ("/shortcuts/glows", test_glows);
  g_test_add_func ("/shortcuts/glass-renews-only-what-moved", test_glass_renews_only_what_moved);
  return test_run ();
}
