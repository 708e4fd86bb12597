#include "core/draw/painter.h"
#include "core/games/maze/art/cutscenes/cutscenes.h"
#include "tests/support/support.h"

#define FRAMES_A_SECOND 20

/* Wider than the stage, which leaves 16 pixels at each side. */
static const MeiroPoint size = { 160, 80 };

static GBytes *
paint (const MeiroCutscene *cutscene, double seconds, gboolean reduce_motion)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size.x, size.y);
  g_autoptr (cairo_t) cr = cairo_create (image);
  cairo_matrix_t matrix;

  meiro_cutscene_paint (cutscene, cr, size, seconds, reduce_motion);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_get_matrix (cr, &matrix);
  g_assert_cmpfloat (matrix.xx, ==, 1);
  cairo_surface_flush (image);
  return g_bytes_new (cairo_image_surface_get_data (image), sizeof (guint32) * size.x * size.y);
}

/* From 0 to 255. */
static double
mean_brightness (GBytes *frame)
{
  const guint32 *pixels = g_bytes_get_data (frame, NULL);
  double sum = 0;

  for (int i = 0; i < size.x * size.y; i++)
    sum += (pixels[i] >> 16 & 0xFF) + (pixels[i] >> 8 & 0xFF) + (pixels[i] & 0xFF);
  return sum / (3 * size.x * size.y);
}

static void
assert_night (GBytes *frame, int n_columns)
{
  const guint32 *pixels = g_bytes_get_data (frame, NULL);

  for (int y = 0; y < size.y; y++)
    for (int x = 0; x < n_columns; x++)
      g_assert_cmphex (pixels[y * size.x + x], ==, 0xFF000000 | MEIRO_NIGHT);
}

static void
test_depends_on_time_alone (gconstpointer data)
{
  const MeiroCutscene *cutscene = data;

  for (int second = 1; second < cutscene->seconds - 1; second++)
    {
      g_autoptr (GBytes) first = paint (cutscene, second, FALSE);
      g_autoptr (GBytes) later = paint (cutscene, second + 0.3, FALSE);
      g_autoptr (GBytes) again = paint (cutscene, second, FALSE);

      g_assert_false (g_bytes_equal (first, later));
      g_assert_true (g_bytes_equal (first, again));
      assert_night (first, 16);
    }
}

static void
test_begins_and_ends_in_night (gconstpointer data)
{
  const MeiroCutscene *cutscene = data;
  const double moments[] = { -1, 0, cutscene->seconds, cutscene->seconds + 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (moments); i++)
    {
      g_autoptr (GBytes) frame = paint (cutscene, moments[i], FALSE);

      assert_night (frame, size.x);
    }
}

static void
test_calm_never_flashes (gconstpointer data)
{
  const MeiroCutscene *cutscene = data;
  double before = 0;

  for (int i = 0; i < cutscene->seconds * FRAMES_A_SECOND; i++)
    {
      double seconds = (double) i / FRAMES_A_SECOND;
      gboolean fading = seconds < 0.5 || seconds > cutscene->seconds - 0.5;
      g_autoptr (GBytes) frame = paint (cutscene, seconds, TRUE);
      double brightness = mean_brightness (frame);

      if (i > 0)
        g_assert_cmpfloat_with_epsilon (brightness, before, fading ? 8 : 2);
      before = brightness;
    }
}

static void
add_tests (const char *name, const MeiroCutscene *cutscene)
{
  static const struct
  {
    const char *name;
    GTestDataFunc run;
  } tests[] = {
    { "depends-on-time-alone", test_depends_on_time_alone },
    { "begins-and-ends-in-night", test_begins_and_ends_in_night },
    { "calm-never-flashes", test_calm_never_flashes },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    {
      g_autofree char *path = g_strdup_printf ("/cutscenes/%s/%s", name, tests[i].name);

      g_test_add_data_func (path, cutscene, tests[i].run);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    if ((*game)->painter->introduction != NULL)
      add_tests ((*game)->level_type->name, (*game)->painter->introduction);
  for (int i = 0; i < MAZE_N_INTERMISSIONS; i++)
    add_tests (maze_intermissions[i]->tune, maze_intermissions[i]);
  return test_run ();
}
