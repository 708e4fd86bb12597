#include "core/formats/image/svg-shape.h"
#include "core/level/outline.h"
#include "tests/support/support.h"

#include <cairo.h>
#include <math.h>

#define OPEN                                                                                                 \
  "<svg xmlns='http://www.w3.org/2000/svg' xmlns:x='http://www.w3.org/1999/xlink' viewBox='0 0 200 200'>"
#define SVG(body) OPEN body "</svg>"

static MeiroShape *
read_drawing (const char *text, GError **error)
{
  return meiro_svg_shape_read (test_write ("drawing.svg", text), error);
}

/* How far a place is outside the true shape, in units. */
static double
disc (double x, double y)
{
  return hypot (x, y) - 60;
}

static double
ring (double x, double y)
{
  return fabs (hypot (x, y) - 50) - 10;
}

static double
diamond (double x, double y)
{
  return (fabs (x) + fabs (y) - 60) / G_SQRT2;
}

static double
frame (double x, double y)
{
  return fabs (fmax (fabs (x), fabs (y)) - 45) - 15;
}

static double
two_discs (double x, double y)
{
  return hypot (fabs (x) - 40, y) - 20;
}

static double
bar (double x, double y)
{
  return fmax (fabs (x) - 60, fabs (y) - 0.25);
}

typedef struct
{
  const char *name;
  const char *text;
  double (*truth) (double x, double y);
  guint n_loops, most_corners;
} Drawing;

static const Drawing drawings[] = {
  { "curve", SVG ("<circle cx='70' cy='90' r='33'/>"), disc, 1, 40 },
  { "tiny-and-faint", SVG ("<circle cx='20' cy='30' r='1.5' opacity='.3'/>"), disc, 1, 40 },
  { "no-size", "<svg xmlns='http://www.w3.org/2000/svg'><circle cx='300' cy='300' r='250'/></svg>", disc, 1,
    40 },
  { "stroke", SVG ("<circle cx='99' cy='99' r='50' fill='none' stroke='white' stroke-width='20'/>"), ring, 2,
    80 },
  { "transform", SVG ("<g transform='translate(100 40) rotate(45)'><rect width='50' height='50'/></g>"),
    diamond, 1, 4 },
  { "hole", SVG ("<path fill-rule='evenodd' d='M0 0h80v80H0zM20 20h40v40H20z'/>"), frame, 2, 8 },
  { "parts", SVG ("<circle id='a' cx='30' cy='30' r='20'/><use x:href='#a' x='80'/>"), two_discs, 2, 64 },
  { "hairline", SVG ("<path d='M10 50h120' stroke='red' stroke-width='.5'/>"), bar, 1, 6 },
};

static void
check_drawing (gconstpointer data)
{
  const Drawing *drawing = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MeiroShape) shape = read_drawing (drawing->text, &error);
  double worst = 0;

  g_assert_no_error (error);
  g_assert_cmpuint (shape->loops->len, ==, drawing->n_loops);
  g_assert_cmpuint (meiro_shape_count_corners (shape), <=, drawing->most_corners);
  for (MeiroPoint at = { 0, -1100 }; at.y < 1100; at.y += 7)
    for (at.x = -1100; at.x < 1100; at.x += 7)
      {
        double outside =
            drawing->truth ((double) at.x / MEIRO_OUTLINE_STEPS, (double) at.y / MEIRO_OUTLINE_STEPS);

        if (meiro_outline_contains (shape->loops, at) != (outside < 0))
          worst = fmax (worst, fabs (outside));
      }
  g_test_message ("%u corners, %.2f units off", meiro_shape_count_corners (shape), worst);
  g_assert_cmpfloat (worst, <=, 0.55);
}

static void
assert_refused (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_drawing (text, &error));
  test_assert_contains (error->message, "drawing.svg: ");
  test_assert_contains (error->message, cause);
}

static void
test_refusals (void)
{
  g_autoptr (GString) dots = g_string_new (OPEN);
  g_autofree char *huge = g_strnfill (1024 * 1024 + 1, ' ');

  for (int i = 0; i < 400; i++)
    g_string_append_printf (dots, "<rect x='%d' y='%d' width='6' height='6'/>", i % 20 * 10, i / 20 * 10);
  assert_refused (g_string_append (dots, "</svg>")->str, "1024 corners");
  assert_refused (huge, "1 MiB");
  assert_refused ("", "empty");
  assert_refused ("\x1F\x8B\x08", "compressed");
  assert_refused (OPEN "<circle", "not an SVG");
  assert_refused ("<html/>", "not an SVG");
  assert_refused (SVG ("<circle r='9' fill='none'/>"), "paints nothing");
}

static void
test_no_other_file_is_loaded (void)
{
  cairo_surface_t *black = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 9, 9);
  const char *other = test_write ("other.svg", SVG ("<circle id='c' cx='50' cy='50' r='40'/>"));
  g_autofree char *by_address = g_strdup_printf (SVG ("<use x:href='file://%s#c'/>"), other);

  g_assert_cmpint (cairo_surface_write_to_png (black, test_path ("black.png")), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (black);
  assert_refused (SVG ("<image x:href='black.png' width='90' height='90'/>"), "paints nothing");
  assert_refused (SVG ("<use x:href='other.svg#c'/>"), "paints nothing");
  assert_refused (by_address, "paints nothing");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/svg-shape", drawings, check_drawing);
  g_test_add_func ("/svg-shape/refusals", test_refusals);
  g_test_add_func ("/svg-shape/no-other-file-is-loaded", test_no_other_file_is_loaded);
  return test_run ();
}
