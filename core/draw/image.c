#include "core/draw/image.h"

static const cairo_user_data_key_t bytes_key;

cairo_surface_t *
meiro_image_new (MeiroPoint size)
{
  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_ARGB32, size.x);
  guchar *pixels = g_malloc0_n (size.y, stride);
  cairo_surface_t *image =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, size.x, size.y, stride);

  cairo_surface_set_user_data (image, &bytes_key, g_bytes_new_take (pixels, (gsize) size.y * stride),
                               (cairo_destroy_func_t) g_bytes_unref);
  return image;
}

GBytes *
meiro_image_get_bytes (cairo_surface_t *image)
{
  cairo_surface_flush (image);
  return cairo_surface_get_user_data (image, &bytes_key);
}

MeiroPoint
meiro_image_get_size (cairo_surface_t *image)
{
  return (MeiroPoint){ cairo_image_surface_get_width (image), cairo_image_surface_get_height (image) };
}
