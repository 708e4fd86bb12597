#include "core/base/error.h"
#include "core/formats/image/png-decoder.h"
#include "core/formats/io/file.h"
#include "core/formats/native/pixel-map.h"
#include "core/formats/native/text.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "tests/support/random-maze.h"
#include "tests/support/support.h"

#include <png.h>

#define GRID "_#####_\n#P.oB:#\nT^#-# G\n#.#H#.#\n#######\n"
#define LEVEL GRID "[Level]\ntitle=Café 迷路\n[Rules]\nlives=5\n"

/* How a paint program might save our picture again. */
typedef struct
{
  const char *name;
  int depth;
  int factor;
  int colour_error;
  gboolean colour_key; /* Instead of an alpha channel. */
  gboolean interlaced;
  gboolean gamma;
  int text_kind;
  gboolean text_last;
  gboolean no_text;
} Resave;

#define PLAIN_TEXT .text_kind = PNG_TEXT_COMPRESSION_NONE

static const Resave resaves[] = {
  { "rgba", 8, 1, .text_kind = PNG_ITXT_COMPRESSION_NONE },
  { "compressed-itxt", 8, 1, .text_kind = PNG_ITXT_COMPRESSION_zTXt },
  { "text", 8, 1, PLAIN_TEXT },
  { "ztxt", 8, 1, .text_kind = PNG_TEXT_COMPRESSION_zTXt },
  { "text-behind-the-image", 8, 1, PLAIN_TEXT, .text_last = TRUE },
  { "no-text", 8, 1, .no_text = TRUE },
  { "sixteen-bits", 16, 1, PLAIN_TEXT },
  { "rgb-with-a-colour-key", 8, 1, PLAIN_TEXT, .colour_key = TRUE },
  { "interlaced", 8, 1, PLAIN_TEXT, .interlaced = TRUE },
  { "gamma", 8, 1, PLAIN_TEXT, .gamma = TRUE },
  { "lighter", 8, 1, 12, PLAIN_TEXT },
  { "darker", 16, 1, -12, PLAIN_TEXT },
  { "enlarged", 8, 7, PLAIN_TEXT },
  { "enlarged-without-text", 8, 10, .interlaced = TRUE, .no_text = TRUE },
};

static void
on_write (png_structp png, png_bytep data, size_t length)
{
  g_byte_array_append (png_get_io_ptr (png), data, length);
}

static void
on_flush (png_structp png)
{
}

static void
append_pixel (GByteArray *row, guint32 colour, const Resave *resave)
{
  gboolean is_void = colour == MEIRO_TRANSPARENT;

  for (int channel = 0; channel < (resave->colour_key ? 3 : 4); channel++)
    {
      int value = is_void ? 127 : 128;

      if (channel < 3)
        value = is_void ? 1 : (int) (colour >> (16 - 8 * channel) & 0xFF) + resave->colour_error;
      for (int bits = 0; bits < resave->depth; bits += 8)
        g_byte_array_append (row, &(guint8){ CLAMP (value, 0, 255) }, 1);
    }
}

static GBytes *
save_again (const MeiroLevel *level, const Resave *resave, const char *settings)
{
  GByteArray *file = g_byte_array_new ();
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  png_infop end = png_create_info_struct (png);
  png_text text = { .compression = resave->text_kind, .key = "Meiro", .text = (char *) settings };

  png_set_write_fn (png, file, on_write, on_flush);
  png_set_IHDR (png, info, level->width * resave->factor, level->height * resave->factor, resave->depth,
                resave->colour_key ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA, resave->interlaced, 0, 0);
  if (resave->colour_key)
    png_set_tRNS (png, info, NULL, 0, &(png_color_16){ .red = 1, .green = 1, .blue = 1 });
  if (resave->gamma)
    png_set_gAMA (png, info, 0.2);
  if (!resave->no_text)
    png_set_text (png, resave->text_last ? end : info, &text, 1);
  png_write_info (png, info);

  for (int pass = png_set_interlace_handling (png); pass > 0; pass--)
    for (int y = 0; y < level->height * resave->factor; y++)
      {
        g_autoptr (GByteArray) row = g_byte_array_new ();

        for (int x = 0; x < level->width * resave->factor; x++)
          append_pixel (
              row,
              level->type
                  ->cells[meiro_level_get (level, (MeiroPoint){ x / resave->factor, y / resave->factor })]
                  .colour,
              resave);
        png_write_row (png, row->data);
      }
  png_write_end (png, end);
  png_destroy_info_struct (png, &end);
  png_destroy_write_struct (&png, &info);
  return g_byte_array_free_to_bytes (file);
}

static MeiroLevel *
read_png (GBytes *bytes, GError **error)
{
  return meiro_pixel_map_read (&(MeiroSource){ "a.png", bytes }, error);
}

static MeiroLevel *
through (const MeiroLevel *level, const Resave *resave, const char *settings, GError **error)
{
  g_autofree char *own_settings = meiro_settings_to_text (level);
  g_autoptr (GBytes) bytes = save_again (level, resave, settings != NULL ? settings : own_settings);

  return read_png (bytes, error);
}

static void
check_resave (gconstpointer data)
{
  const Resave *resave = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MeiroLevel) level = test_level (LEVEL);
  g_autoptr (MeiroLevel) expected = test_level (resave->no_text ? GRID : LEVEL);
  g_autoptr (MeiroLevel) again = through (level, resave, NULL, &error);

  g_assert_no_error (error);
  test_assert_same_level (again, expected);
}

static void
test_latin_1_text (void)
{
  g_autoptr (MeiroLevel) expected = test_level (GRID "[Level]\ntitle=Café\n");
  g_autoptr (MeiroLevel) again =
      through (expected, &(Resave){ "", 8, 1, PLAIN_TEXT }, "[Level]\r\ntitle=Caf\xE9\r\n", NULL);

  test_assert_same_level (again, expected);
}

static void
test_blocks_are_not_an_enlargement (void)
{
  g_autoptr (MeiroLevel) level = test_level ("######\n######\n##..##\n##..##\n######\n######\n");

  for (int factor = 1; factor <= 3; factor++)
    {
      g_autoptr (MeiroLevel) again = through (level, &(Resave){ "", 8, factor, PLAIN_TEXT }, NULL, NULL);

      test_assert_same_level (again, level);
    }
}

static void
test_png_to_text_to_png (void)
{
  MeiroRandom random = { 7 };

  for (int n = 0; n < 200; n++)
    {
      g_autoptr (MeiroLevel) level =
          n == 0 ? test_level (LEVEL "[Mine]\n# a note\nkey=value") : test_random_maze (&random);
      g_autoptr (GBytes) png = meiro_pixel_map_write (level, NULL);
      g_autoptr (MeiroLevel) from_png = read_png (png, NULL);
      g_autoptr (GBytes) text = meiro_text_write (from_png);
      g_autoptr (MeiroLevel) from_text = meiro_text_read (&(MeiroSource){ "a.maze", text }, NULL);
      g_autoptr (GBytes) png_again = meiro_pixel_map_write (from_text, NULL);

      test_assert_same_level (from_png, level);
      g_assert_true (g_bytes_equal (png, png_again));
    }
}

static void
test_another_colour_is_never_guessed (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MeiroLevel) level = test_level (GRID);

  g_assert_null (through (level, &(Resave){ "", 8, 1, 13, PLAIN_TEXT }, NULL, &error));
  g_assert_error (error, MEIRO_ERROR, MEIRO_ERROR_FOREIGN);
  test_assert_contains (error->message, "a.png: The pixel at 1, 0 has the colour 3553D5");
}

static void
test_every_damage_is_noticed (void)
{
  g_autoptr (MeiroLevel) level = test_level (LEVEL);
  g_autoptr (GBytes) whole = meiro_pixel_map_write (level, NULL);
  gsize size = g_bytes_get_size (whole);

  for (gsize i = 0; i < size; i++)
    {
      g_autoptr (GError) cut_error = NULL;
      g_autoptr (GError) flip_error = NULL;
      guint8 *flipped = g_memdup2 (g_bytes_get_data (whole, NULL), size);

      flipped[i] ^= 0x10;

      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (whole, 0, i);
      g_autoptr (GBytes) damaged = g_bytes_new_take (flipped, size);

      g_assert_null (read_png (cut, &cut_error));
      g_assert_null (read_png (damaged, &flip_error));
      test_assert_contains (cut_error->message, "a.png: ");
      test_assert_contains (flip_error->message, "a.png: ");
    }
}

/* Only the header is real, so a refusal shows that no pixel was waited for. */
static void
assert_header_refused (int width, int height, const char *limit)
{
  g_autoptr (GError) error = NULL;
  GByteArray *file = g_byte_array_new ();
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);

  png_set_write_fn (png, file, on_write, on_flush);
  png_set_IHDR (png, info, width, height, 8, PNG_COLOR_TYPE_RGBA, 0, 0, 0);
  png_write_info (png, info);
  png_write_chunk (png, (png_const_bytep) "IDAT", NULL, 0);
  png_destroy_write_struct (&png, &info);

  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (file);

  g_assert_null (read_png (bytes, &error));
  g_assert_error (error, MEIRO_ERROR, MEIRO_ERROR_TOO_LARGE);
  test_assert_contains (error->message, limit);
}

static void
test_limits (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MeiroLevel) level = test_level (GRID);
  g_autofree char *bomb = g_strnfill (MEIRO_MAX_UNPACKED_MIB * MEIRO_MEBIBYTE + 1, '#');

  assert_header_refused (MEIRO_MAX_IMAGE_SIDE + 1, 3, "8192");
  assert_header_refused (4096, 4097, "64 MiB");
  g_assert_null (
      through (level, &(Resave){ "", 8, 1, .text_kind = PNG_TEXT_COMPRESSION_zTXt }, bomb, &error));
  g_assert_error (error, MEIRO_ERROR, MEIRO_ERROR_TOO_LARGE);
}

static gboolean
accept_any (guint32 colour, MeiroPoint at, guint8 *class, gpointer data, GError **error)
{
  *class = colour;
  return TRUE;
}

/* The names of PngSuite's damaged images start with x. */
static void
test_png_suite (void)
{
  g_autofree char *folder = test_shared_path ("samples/pngsuite");
  g_autoptr (GDir) listing = folder != NULL ? g_dir_open (folder, 0, NULL) : NULL;
  const char *name;
  int n_decoded = 0;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (GBytes) bytes = meiro_file_read (path, NULL);
      g_auto (MeiroRaster) image = { 0 };

      if (g_str_has_suffix (name, ".png") && name[0] != 'x')
        n_decoded += meiro_png_decode (&image, bytes, accept_any, NULL, NULL);
    }
  if (listing != NULL)
    g_assert_cmpint (n_decoded, ==, 161);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/pixel-map/reads", resaves, check_resave);
  g_test_add_func ("/pixel-map/latin-1-text", test_latin_1_text);
  g_test_add_func ("/pixel-map/blocks-are-not-an-enlargement", test_blocks_are_not_an_enlargement);
  g_test_add_func ("/pixel-map/png-to-text-to-png", test_png_to_text_to_png);
  g_test_add_func ("/pixel-map/another-colour-is-never-guessed", test_another_colour_is_never_guessed);
  g_test_add_func ("/pixel-map/every-damage-is-noticed", test_every_damage_is_noticed);
  g_test_add_func ("/pixel-map/limits", test_limits);
  g_test_add_func ("/pixel-map/png-suite", test_png_suite);
  return test_run ();
}
