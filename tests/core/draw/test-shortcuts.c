/* The quick ways of painting give the picture that the plain way does. */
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
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  g_autoptr (cairo_surface_t) recording =
      cairo_recording_surface_create (CAIRO_CONTENT_COLOR, &(cairo_rectangle_t){ 0, 0, SIDE, SIDE });
  g_autoptr (cairo_t) cr = cairo_create (is_plain ? recording : image);
  g_autoptr (cairo_t) playback = cairo_create (image);

  cairo_translate (cr, 7, -3);
  cairo_scale (cr, SCALE * scale_factor, SCALE * scale_factor);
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
      g_autoptr (cairo_surface_t) blank = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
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
paint_glows (cairo_t *cr, gconstpointer data)
{
  meiro_draw_glow (cr, 0.2, 3.33, 2.1, MEIRO_LAMPLIGHT, 0.8);
  cairo_rotate (cr, 0.4);
  cairo_push_group (cr);
  meiro_draw_glow (cr, 9, 4, 3.7, MEIRO_WHITE, 1);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
}

static void
test_glows (void)
{
  assert_both_ways_agree (paint_glows, NULL, 4);
}

static void
paint_sky (cairo_t *cr, gconstpointer data)
{
  meiro_draw_set_radial (cr, 5, 28, 25, MEIRO_WHITE, 0xC04000);
  cairo_paint (cr);
}

static void
test_a_wide_gradient (void)
{
  assert_both_ways_agree (paint_sky, NULL, 5);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/shortcuts/mazes", test_mazes);
  g_test_add_func ("/shortcuts/glows", test_glows);
  g_test_add_func ("/shortcuts/a-wide-gradient", test_a_wide_gradient);
  return test_run ();
}
