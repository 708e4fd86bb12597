#include "tests/fuzz/images.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <zlib.h>

#define PNG_SIGNATURE_BYTES 8
#define CHUNK_FRAME_BYTES 12
#define RECIPE_HEAD_BYTES 2

GBytes *
fuzz_mend_png (GBytes *png)
{
  gsize size = g_bytes_get_size (png);
  guint8 *data = g_memdup2 (g_bytes_get_data (png, NULL), size);
  guint32 word;

  for (gsize at = PNG_SIGNATURE_BYTES; at + CHUNK_FRAME_BYTES <= size;)
    {
      memcpy (&word, data + at, sizeof word);

      gsize length = GUINT32_FROM_BE (word);

      if (length > size - at - CHUNK_FRAME_BYTES)
        break;
      word = GUINT32_TO_BE (crc32 (0, data + at + 4, length + 4));
      at += length + CHUNK_FRAME_BYTES;
      memcpy (data + at - sizeof word, &word, sizeof word);
    }
  return g_bytes_new_take (data, size);
}

static guint8
options_of (GBytes *recipe)
{
  return g_bytes_get_size (recipe) >= RECIPE_HEAD_BYTES
             ? ((const guint8 *) g_bytes_get_data (recipe, NULL))[1]
             : 0;
}

gboolean
fuzz_image_is_of_lines (GBytes *recipe)
{
  return (options_of (recipe) & FUZZ_IMAGE_LINES) != 0;
}

GBytes *
fuzz_make_image (GBytes *recipe)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (recipe, &size);
  int width = size > RECIPE_HEAD_BYTES ? data[0] : 0;
  int height = width > 0 ? (int) (size - RECIPE_HEAD_BYTES) / (3 * width) : 0;
  guint8 options = options_of (recipe);
  int factor = 1 + (options & FUZZ_IMAGE_ENLARGEMENT);
  char *file;

  if (height == 0)
    return NULL;

  g_autoptr (GdkPixbuf) pixels = gdk_pixbuf_new_from_data (data + RECIPE_HEAD_BYTES, GDK_COLORSPACE_RGB,
                                                           FALSE, 8, width, height, 3 * width, NULL, NULL);
  g_autoptr (GdkPixbuf) enlarged =
      gdk_pixbuf_scale_simple (pixels, factor * width, factor * height,
                               options & FUZZ_IMAGE_SMOOTHED ? GDK_INTERP_HYPER : GDK_INTERP_NEAREST);

  g_assert_true (gdk_pixbuf_save_to_buffer (enlarged, &file, &size, options & FUZZ_IMAGE_BMP ? "bmp" : "png",
                                            NULL, NULL));
  return g_bytes_new_take (file, size);
}

GString *
fuzz_image_recipe (const MeiroLevel *level, guint8 options)
{
  GString *recipe = g_string_new_len ((char[]){ (char) level->width, (char) options }, RECIPE_HEAD_BYTES);

  for (gsize i = 0; i < meiro_level_area (level); i++)
    for (int shift = 0; shift < 24; shift += 8)
      g_string_append_c (recipe, (char) (level->type->cells[level->cells[i]].colour >> shift));
  return recipe;
}

GBytes *
fuzz_draw_cells (GBytes *input)
{
  static const guint32 colours[] = { 0x2121DEFF, 0xFFE0C0FF, 0xFF0000FF, 0xFFE000FF,
                                     0x182450FF, 0xFFFFFFFF, 0x000000FF, 0xFF96C8FF };
  gsize size;
  const guint8 *bytes = g_bytes_get_data (input, &size);

  if (size < 5 || size > 400)
    return NULL;

  int pitch = 4 + bytes[0] % 12;
  int margin = bytes[1] % 32;
  int columns = 3 + bytes[2] % 24;
  g_autoptr (GdkPixbuf) image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, columns * pitch + 2 * margin,
                                                ((int) (size - 5) / columns + 1) * pitch + 2 * margin);
  char *file;

  gdk_pixbuf_fill (image, 0);
  for (int i = 0; i < (int) size - 4; i++)
    {
      int inset = MIN (bytes[4 + i] / 8 % 8 * pitch / 16, (pitch - 1) / 2);
      g_autoptr (GdkPixbuf) box = gdk_pixbuf_new_subpixbuf (
          image, margin + i % columns * pitch + inset * !(bytes[4 + i] & 128),
          margin + i / columns * pitch + inset, pitch - 2 * inset * !(bytes[4 + i] & 128), pitch - 2 * inset);

      gdk_pixbuf_fill (box, colours[bytes[4 + i] % G_N_ELEMENTS (colours)]);
    }
  g_assert_true (gdk_pixbuf_save_to_buffer (image, &file, &size, "bmp", NULL, NULL));
  return g_bytes_new_take (file, size);
}
