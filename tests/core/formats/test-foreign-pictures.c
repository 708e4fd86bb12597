/* Pictures of mazes in other programs' colours. */
#include "core/base/error.h"
#include "core/formats/io/file.h"
#include "tests/support/foreign.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define RING "#########\n#o.....G#\n#.##.##.#\n#...P...#\n#.##.##.#\n#G.....o#\n#########\n"
#define COLOURS "202020=wall,FFFFFF=dot,00C000=pellet,0000FF=player,FF0000=ghost"

static GdkPixbuf *
paint (const char *rows, const char *legend)
{
  g_autoptr (MeiroLevel) level = test_level (rows);

  g_free (test_export (level, "painted.png", legend));
  return gdk_pixbuf_new_from_file (test_path ("painted.png"), NULL);
}

static const struct
{
  const char *name;
  int factor;
} pictures[] = { { "png", 1 }, { "png", 7 }, { "bmp", 1 }, { "tiff", 3 }, { "jpeg", 10 } };

static void
test_pictures_in_any_colours (void)
{
  g_autoptr (GdkPixbuf) small = paint (RING, COLOURS);

  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    {
      g_autofree char *path = g_strconcat (test_path ("picture."), pictures[i].name, NULL);
      g_autoptr (GdkPixbuf) large =
          gdk_pixbuf_scale_simple (small, 9 * pictures[i].factor, 7 * pictures[i].factor, GDK_INTERP_NEAREST);

      g_assert_true (gdk_pixbuf_save (large, path, pictures[i].name, NULL, NULL));

      g_autoptr (MeiroLevel) told = test_import_file (path, COLOURS, FALSE);
      g_autoptr (MeiroLevel) guessed = test_import_file (path, "guess", FALSE);
      g_autoptr (GBytes) bytes = meiro_file_read (path, NULL);
      g_autoptr (GError) error = NULL;

      test_assert_grid (told, RING);
      test_assert_grid (guessed, RING);
      g_assert_null (test_import_bytes (path, bytes, NULL, FALSE, &error));
      g_assert_error (error, MEIRO_ERROR, MEIRO_ERROR_FOREIGN);
    }
}

/* Mitchell's filter, which ImageMagick enlarges with. */
static double
weigh (double distance)
{
  double x = ABS (distance);

  return x < 1 ? ((21 * x - 36) * x * x + 16) / 18 : x < 2 ? (((36 - 7 * x) * x - 60) * x + 32) / 18 : 0;
}

static void
save_smoothed (GdkPixbuf *small, double factor, const char *path)
{
  MeiroPoint size = { gdk_pixbuf_get_width (small), gdk_pixbuf_get_height (small) };
  int width = (int) (size.x * factor);
  int height = (int) (size.y * factor);
  g_autoptr (GdkPixbuf) large = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, width, height);

  for (int i = 0; i < width * height * 4; i++)
    {
      MeiroPoint at = { i / 4 % width, i / 4 / width };
      double sum = 0.5;

      for (int y = -2; y < size.y + 2; y++)
        for (int x = -2; x < size.x + 2; x++)
          sum += weigh ((at.x + 0.5) * size.x / width - x - 0.5)
                 * weigh ((at.y + 0.5) * size.y / height - y - 0.5)
                 * gdk_pixbuf_read_pixels (
                     small)[(CLAMP (y, 0, size.y - 1) * size.x + CLAMP (x, 0, size.x - 1)) * 4 + i % 4];
      gdk_pixbuf_get_pixels (large)[i] = (guchar) CLAMP (sum, 0, 255);
    }
  g_assert_true (gdk_pixbuf_save (large, path, "png", NULL, NULL));
}

static void
test_smoothed_pictures (void)
{
  g_autoptr (GdkPixbuf) small = paint (RING, COLOURS);
  const char *path = test_path ("smooth.png");

  for (int tenths = 80; tenths < 130; tenths += 27)
    {
      save_smoothed (small, tenths / 10.0, path);

      g_autoptr (MeiroLevel) level = test_import_file (path, COLOURS, FALSE);

      test_assert_grid (level, RING);
    }

  g_autoptr (GdkPixbuf) hazy = gdk_pixbuf_scale_simple (small, 144, 112, GDK_INTERP_HYPER);
  g_autoptr (GError) error = NULL;

  g_assert_true (gdk_pixbuf_save (hazy, path, "png", NULL, NULL));

  g_autoptr (GBytes) bytes = meiro_file_read (path, NULL);

  g_assert_null (test_import_bytes (path, bytes, COLOURS, FALSE, &error));
  test_assert_contains (error->message, "too blurred");
}

static void
test_near_colours (void)
{
  g_object_unref (paint ("#####\n#P.._\n#####\n", "000000=wall,0A0A0A=void,FFFFFF=dot,0000FF=player"));

  g_autoptr (MeiroLevel) grouped =
      test_import_file (test_path ("painted.png"), "000000=wall,FFFFFF=dot,0000FF=player", FALSE);
  g_autoptr (MeiroLevel) exact =
      test_import_file (test_path ("painted.png"), "000000=wall,0000FF=player,*=dot", FALSE);

  test_assert_grid (grouped, "#####\n#P..#\n#####\n");
  test_assert_grid (exact, "#####\n#P...\n#####\n");
}

/* The two lines on the left are as close as dots are, and must stay two corridors. */
static void
test_line_map (void)
{
  g_object_unref (paint ("######################\n"
                         "######################\n"
                         "###o        .  .   ###\n"
                         "### ## ########### ###\n"
                         "### ## ########### ###\n"
                         ",      ###########   ,\n"
                         "###### ########### ###\n"
                         "###### ########### ###\n"
                         "######P            ###\n"
                         "######################\n"
                         "######################\n",
                         COLOURS ",808080=floor"));

  g_autoptr (MeiroLevel) level = test_import_file (test_path ("painted.png"), COLOURS ",808080=floor", TRUE);

  test_assert_grid (level, "#########\n#o   .. #\n# # ### #\n,   ### ,\n###P    #\n#########\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/foreign-pictures/pictures-in-any-colours", test_pictures_in_any_colours);
  g_test_add_func ("/foreign-pictures/smoothed-pictures", test_smoothed_pictures);
  g_test_add_func ("/foreign-pictures/near-colours", test_near_colours);
  g_test_add_func ("/foreign-pictures/line-map", test_line_map);
  return test_run ();
}
