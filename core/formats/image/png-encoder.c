#include "core/formats/image/png-encoder.h"

/* Above this many pixels, the default compression would take seconds. */
#define MAX_TIGHTLY_PACKED (2048 * 2048)

#define MARK_KEYWORD "Software"
#define MARK_TEXT "Meiro picture"
#define MARK_WITHIN_BYTES 128

static void
on_write (png_structp png, png_bytep data, size_t length)
{
  g_byte_array_append (png_get_io_ptr (png), data, length);
}

static void
on_flush (png_structp png)
{
}

/* We write to memory and allocate through GLib, so any error is our own bug. libpng allows an error handler
 * to abort instead of jumping. */
static void
on_error (png_structp png, const char *message)
{
  g_error ("A PNG could not be made: %s", message);
}

static void *
on_allocate (png_structp png, png_alloc_size_t size)
{
  return g_malloc (size);
}

static void
on_free (png_structp png, void *memory)
{
  g_free (memory);
}

png_structp
meiro_png_writer_new (GByteArray *file, png_infop *info)
{
  png_structp png =
      png_create_write_struct_2 (PNG_LIBPNG_VER_STRING, NULL, on_error, NULL, NULL, on_allocate, on_free);

  *info = png != NULL ? png_create_info_struct (png) : NULL;
  if (*info == NULL)
    on_error (png, "libpng is not the version that Meiro was built with");
  png_set_write_fn (png, file, on_write, on_flush);
  return png;
}

void
meiro_png_encode (cairo_surface_t *image, GByteArray *file)
{
  int width = cairo_image_surface_get_width (image);
  int height = cairo_image_surface_get_height (image);
  png_infop info;
  png_structp png = meiro_png_writer_new (file, &info);

  cairo_surface_flush (image);
  png_set_IHDR (png, info, width, height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  /* Cells repeat exactly, which a filter would only hide. */
  png_set_filter (png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
  if (width * height > MAX_TIGHTLY_PACKED)
    png_set_compression_level (png, 1);
  png_set_text (
      png, info,
      &(png_text){ .compression = PNG_TEXT_COMPRESSION_NONE, .key = MARK_KEYWORD, .text = MARK_TEXT }, 1);
  png_write_info (png, info);

  png_set_filler (png, 0, G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_bgr (png);
  for (gsize y = 0; y < (gsize) height; y++)
    png_write_row (png, cairo_image_surface_get_data (image) + y * cairo_image_surface_get_stride (image));
  png_write_end (png, NULL);
  png_destroy_write_struct (&png, &info);
}

gboolean
meiro_png_is_picture (GBytes *file)
{
  static const char chunk[] = "tEXt" MARK_KEYWORD "\0" MARK_TEXT;
  gsize size;
  const char *data = g_bytes_get_data (file, &size);

  return size > 0 && memmem (data, MIN (size, MARK_WITHIN_BYTES), chunk, sizeof chunk - 1) != NULL;
}
