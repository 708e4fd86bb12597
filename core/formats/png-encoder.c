#include "core/formats/png-encoder.h"

/* Above this many pixels, packing them tightly would take seconds. */
#define MOST_TIGHTLY_PACKED (2048 * 2048)

static void
on_write (png_structp png, png_bytep data, size_t length)
{
  g_byte_array_append (png_get_io_ptr (png), data, length);
}

static void
on_flush (png_structp png)
{
}

png_structp
meiro_png_writer_new (GByteArray *file)
{
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);

  png_set_write_fn (png, file, on_write, on_flush);
  return png;
}

void
meiro_png_encode (cairo_surface_t *image, GByteArray *file)
{
  int width = cairo_image_surface_get_width (image);
  int height = cairo_image_surface_get_height (image);
  png_structp png = meiro_png_writer_new (file);
  png_infop info = png_create_info_struct (png);

  cairo_surface_flush (image);
  png_set_IHDR (png, info, width, height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  /* Cells repeat exactly, which a filter would only hide. */
  png_set_filter (png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
  if (width * height > MOST_TIGHTLY_PACKED)
    png_set_compression_level (png, 1);
  png_write_info (png, info);

  png_set_filler (png, 0, G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_bgr (png);
  for (gsize y = 0; y < (gsize) height; y++)
    png_write_row (png, cairo_image_surface_get_data (image) + y * cairo_image_surface_get_stride (image));
  png_write_end (png, NULL);
  png_destroy_write_struct (&png, &info);
}
