#include "tests/support/oversize.h"

#include "core/formats/io/file.h"
#include "core/level/level.h"
#include "tests/support/lbreakout-set.h"

#include <png.h>
#include <sndfile.h>

#define BRICKS "RRRR\n....\n....\n....\n....\n....\n....\n....\n[Level]\ngame=bricks\n"
#define TMJ_START                                                                                            \
  "{\"width\":3,\"height\":3,\"layers\":[{\"type\":\"tilelayer\",\"data\":[0,0,0,0,0,0,0,0,0]}],\"more\":"

static GString *
repeat (GString *text, const char *part, int count)
{
  for (int i = 0; i < count; i++)
    g_string_append (text, part);
  return text;
}

static GString *
pad (GString *text, char filler, int size)
{
  gsize length = text->len;

  memset (g_string_set_size (text, size)->str + length, filler, size - length);
  return text;
}

static void
finish (const char *path, GString *text, const char *ending)
{
  g_string_append (text, ending);
  g_assert_true (
      g_file_set_contents_full (path, text->str, (gssize) text->len, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_string_free (text, TRUE);
}

static GString *
grid (int width, int height)
{
  g_autoptr (GString) row = g_string_append_c (pad (g_string_new (NULL), '.', width), '\n');

  return g_string_overwrite (repeat (g_string_new (NULL), row->str, height), 0, "P");
}

void
test_make_wide_text (const char *path, int n)
{
  finish (path, grid (n, 3), "");
}

void
test_make_square_text (const char *path, int n)
{
  finish (path, grid (n, n), "");
}

void
test_make_bytes (const char *path, int n)
{
  finish (path, pad (g_string_new (TEST_CORRIDOR "[Level]\n#"), 'x', n), "");
}

void
test_make_lines (const char *path, int n)
{
  finish (path, repeat (g_string_new (TEST_CORRIDOR), "\n", n - 3), "");
}

void
test_make_settings (const char *path, int n)
{
  finish (path, repeat (g_string_new (TEST_CORRIDOR "[Level]\n"), "# A comment\n", n - 2), "title=Long\n");
}

void
test_make_characters (const char *path, int n)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < 40 * 40; i++)
    g_string_append (g_string_append_unichar (text, 0x4E00 + i % n), i % 40 == 39 ? "\n" : "");
  finish (path, text, "");
}

void
test_make_ghosts (const char *path, int n)
{
  finish (path, repeat (g_string_new ("#\n#P....."), "G", n), "\n#\n");
}

void
test_make_script_bytes (const char *path, int n)
{
  finish (path, repeat (g_string_new (TEST_CORRIDOR "[Ghost 1]\nscript="), "#", n), "\n");
}

void
test_make_script_lines (const char *path, int n)
{
  finish (path, repeat (g_string_new (TEST_CORRIDOR "[Ghost 1]\nscript="), "aim up\\n", n - 1), "aim up\n");
}

void
test_make_shapes (const char *path, int n)
{
  GString *text = g_string_new (BRICKS);

  for (int i = 0; i < n; i++)
    g_string_append_printf (text, "[Shape %d]\ncentre=%d,50\noutline=0,0 4,0 0,4\n", i + 1, 10 + i);
  finish (path, text, "");
}

void
test_make_corners (const char *path, int n)
{
  GString *text = g_string_new (BRICKS "[Shape 1]\ncentre=10,50\noutline=0,20");

  for (int i = 1; i < n; i++)
    g_string_append_printf (text, " %d.%04d,%d", i / 16, i % 16 * 625, i % 2);
  finish (path, text, "\n");
}

void
test_make_reach (const char *path, int n)
{
  GString *text = g_string_new (BRICKS);

  g_string_append_printf (text, "[Shape 1]\ncentre=10,50\noutline=0,0 %d,0 0,4\n", n);
  finish (path, text, "");
}

void
test_make_svg_bytes (const char *path, int n)
{
  finish (
      path,
      pad (
          g_string_new (
              "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle cx='4' cy='4' r='3'/></svg>"),
          ' ', n),
      "");
}

void
test_make_pack (const char *path, int n)
{
  finish (path, repeat (g_string_new ("[Pack]\n"), "===\n" TEST_CORRIDOR, n), "");
}

void
test_make_set (const char *path, int n)
{
  finish (path, repeat (g_string_new (NULL), LB_LEVEL ("One", "dddd..........", ".............."), n), "");
}

void
test_make_folder (const char *path, int n)
{
  g_mkdir_with_parents (path, 0700);
  for (int i = 0; i < n; i++)
    {
      g_autofree char *file = g_strdup_printf ("%s/%d.maze", path, i);

      finish (file, g_string_new (TEST_CORRIDOR), "");
    }
}

/* Short rows are padded, so each takes little room in the file. */
void
test_make_largest_segments (const char *path, int n)
{
  g_autoptr (GString) segment = repeat (grid (MEIRO_MAX_SIDE, 1), "#\n", MEIRO_MAX_SIDE - 1);
  GString *text = repeat (g_string_new (NULL), g_string_append (segment, "[Replay]\n===\n")->str, n);

  finish (path, g_string_truncate (text, text->len - strlen ("===\n")), "");
}

void
test_make_replay_ticks (const char *path, int n)
{
  GString *text = g_string_new (TEST_CORRIDOR);

  g_string_append_printf (text, "[Replay]\nticks=%d", n);
  finish (path, text, "\n");
}

void
test_make_xml_depth (const char *path, int n)
{
  finish (path,
          repeat (repeat (g_string_new ("<map width='3' height='3'>"), "<group>", n - 1), "</group>", n - 1),
          "</map>");
}

void
test_make_json_depth (const char *path, int n)
{
  finish (path, repeat (repeat (g_string_new (TMJ_START), "[", n - 1), "]", n - 1), "}");
}

void
test_make_json_values (const char *path, int n)
{
  finish (path, repeat (g_string_new (TMJ_START "["), "0,", n - 1), "0]}");
}

void
test_make_largest_layers (const char *path, int n)
{
  finish (path,
          repeat (g_string_new ("<map width='512' height='512'>"),
                  "<objectgroup name='wall'><object width='512' height='512'/></objectgroup>", n),
          "</map>");
}

static void
make_png (const char *path, MeiroPoint size, gboolean is_deep, const char *comment)
{
  static const png_color wall = { 0x28, 0x46, 0xC8 };
  g_autofree guint8 *row = g_malloc0_n (size.x, 4);
  FILE *file = fopen (path, "wbe");
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);

  for (gsize x = 0; is_deep && x < (gsize) size.x; x++)
    memcpy (row + 4 * x, (guint8[]){ wall.red, wall.green, wall.blue, 0xFF }, 4);
  g_assert_nonnull (file);
  png_init_io (png, file);
  png_set_filter (png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
  png_set_IHDR (png, info, size.x, size.y, 8, is_deep ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_PALETTE, 0, 0,
                0);
  png_set_PLTE (png, info, &wall, 1);
  png_set_text (png, info, &(png_text){ PNG_TEXT_COMPRESSION_zTXt, "Comment", (char *) comment }, 1);
  png_write_info (png, info);
  for (int y = 0; y < size.y; y++)
    png_write_row (png, row);
  png_write_end (png, NULL);
  png_destroy_write_struct (&png, &info);
  fclose (file);
}

void
test_make_wide_png (const char *path, int n)
{
  make_png (path, (MeiroPoint){ n, 48 }, FALSE, "");
}

void
test_make_square_png (const char *path, int n)
{
  make_png (path, (MeiroPoint){ n, n }, FALSE, "");
}

void
test_make_deep_png (const char *path, int n)
{
  make_png (path, (MeiroPoint){ 4096, n }, TRUE, "");
}

void
test_make_wide_ppm (const char *path, int n)
{
  GString *image = g_string_new (NULL);

  g_string_printf (image, "P6 %d 48 255\n", n);
  finish (path, repeat (image, "\x28\x46\xC8", n * 48), "");
}

void
test_make_png_text (const char *path, int n)
{
  g_autofree char *comment = g_strnfill (n * MEIRO_MEBIBYTE, 'x');

  make_png (path, (MeiroPoint){ 3, 3 }, FALSE, comment);
}

static void
make_sound (const char *path, int rate, int n_frames, int level)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree float *frames = g_new0 (float, n_frames);

  g_mkdir_with_parents (folder, 0700);

  SNDFILE *file =
      sf_open (path, SFM_WRITE,
               &(SF_INFO){ .samplerate = rate, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_FLOAT });

  frames[0] = (float) level;
  g_assert_cmpint (sf_writef_float (file, frames, n_frames), ==, n_frames);
  sf_close (file);
}

void
test_make_sound_seconds (const char *path, int n)
{
  make_sound (path, 48000, n * 48000, 1);
}

void
test_make_sound_rate (const char *path, int n)
{
  make_sound (path, n, n / 50, 1);
}

void
test_make_sound_level (const char *path, int n)
{
  make_sound (path, 48000, 100, n);
}

void
test_make_text_set (const char *path, int n)
{
  finish (path, repeat (g_string_new (NULL), "#####\n#P..#\n#####\n\n", n), "");
}

void
test_make_wide_array (const char *path, int n)
{
  g_autoptr (GString) row = g_string_append (repeat (g_string_new ("["), "1,", n - 1), "0],\n");

  finish (path, repeat (g_string_new ("map = [\n"), row->str, 40), "]");
}

void
test_make_array_values (const char *path, int n)
{
  finish (path, repeat (g_string_new ("map = [[1,1,1,1,1],[1,0,0,0,1],[1,1,1,1,1]]\nmore = ["), "0,", n - 16),
          "0]");
}
