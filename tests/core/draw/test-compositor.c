#include "core/draw/compositor.h"
#include "tests/support/pictures.h"
#include "tests/support/support.h"

static const MeiroPoint size = { 400, 300 };

static const MeiroPatch *
patch_at (const GArray *patches, guint index)
{
  g_assert_cmpuint (index, <, patches->len);
  return &g_array_index (patches, MeiroPatch, index);
}

/* Returns whether it had to be painted. */
static gboolean
paint_disc (cairo_t *cr, double x, double y, int radius)
{
  if (!meiro_sprite_begin (cr, (MeiroVector){ x, y }, "disc %d", radius))
    return FALSE;
  meiro_draw_circle (cr, 0, 0, radius);
  meiro_draw_fill (cr, MEIRO_WHITE, 1);
  meiro_sprite_end (cr);
  return TRUE;
}

static gboolean
show_disc (MeiroCompositor *compositor, double x, int radius, double density)
{
  gboolean is_painted = paint_disc (meiro_compositor_begin (compositor, size, density), x, 100, radius);

  meiro_compositor_end (compositor);
  return is_painted;
}

static void
test_a_sprite_is_painted_once_for_each_look (void)
{
  g_autoptr (MeiroCompositor) compositor = meiro_compositor_new ();

  g_assert_true (show_disc (compositor, 50, 10, 1.25));
  g_assert_false (show_disc (compositor, 77.3, 10, 1.25));
  g_assert_true (show_disc (compositor, 50, 11, 1.25));
  g_assert_true (show_disc (compositor, 50, 10, 1.5));
  g_assert_false (show_disc (compositor, 50, 10, 1.25));
}

static void
test_old_looks_are_forgotten (void)
{
  g_autoptr (MeiroCompositor) compositor = meiro_compositor_new ();

  /* Each takes more than a megabyte. */
  for (int radius = 260; radius < 280; radius++)
    show_disc (compositor, 50, radius, 1);
  g_assert_false (show_disc (compositor, 50, 277, 1));
  g_assert_true (show_disc (compositor, 50, 260, 1));
}

static void
test_images_are_small_and_on_whole_pixels (void)
{
  g_autoptr (MeiroCompositor) compositor = meiro_compositor_new ();
  cairo_t *cr = meiro_compositor_begin (compositor, size, 1.25);

  cairo_rectangle (cr, 8, 8, 16, 16);
  meiro_draw_fill (cr, MEIRO_WHITE, 1);
  paint_disc (cr, 100.3, 100.5, 8);
  cairo_rectangle (cr, 380, 280, 400, 400);
  meiro_draw_fill (cr, MEIRO_WHITE, 1);

  const GArray *patches = meiro_compositor_end (compositor);
  const MeiroRect areas[] = { { 9, 9, 22, 22 }, { 114, 115, 22, 22 }, { 474, 349, 26, 26 } };

  g_assert_cmpuint (patches->len, ==, G_N_ELEMENTS (areas));
  for (guint i = 0; i < patches->len; i++)
    g_assert_cmpmem (&patch_at (patches, i)->area, sizeof (MeiroRect), &areas[i], sizeof (MeiroRect));
}

/* Its first sight is of a sliver, and of another sprite inside it. */
static void
paint_passing_discs (cairo_t *cr, double x)
{
  cairo_rectangle (cr, 20, 0, 300, 300);
  cairo_clip (cr);
  if (!meiro_sprite_begin (cr, (MeiroVector){ x, 100 }, "pair"))
    return;
  paint_disc (cr, 0, 0, 30);
  paint_disc (cr, -90, 0, 10);
  meiro_sprite_end (cr);
}

static void
test_a_sprite_comes_into_view_whole (void)
{
  g_autoptr (MeiroCompositor) compositor = meiro_compositor_new ();

  for (int x = -5; x < 440; x += 55)
    {
      g_autoptr (cairo_t) picture = test_begin_picture (size, 1.5);

      paint_passing_discs (picture, x);
      paint_passing_discs (meiro_compositor_begin (compositor, size, 1.5), x);
      g_assert_cmpint (test_compare_frame (meiro_compositor_end (compositor), picture, 16), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/compositor/a-sprite-is-painted-once-for-each-look",
                   test_a_sprite_is_painted_once_for_each_look);
  g_test_add_func ("/compositor/old-looks-are-forgotten", test_old_looks_are_forgotten);
  g_test_add_func ("/compositor/images-are-small-and-on-whole-pixels",
                   test_images_are_small_and_on_whole_pixels);
  g_test_add_func ("/compositor/a-sprite-comes-into-view-whole", test_a_sprite_comes_into_view_whole);
  return test_run ();
}
