#include "core/formats/image/photo.h"

#include "core/formats/image/pixbuf-decoder.h"

#include <math.h>

#define MAX_PIXELS 8e6
#define DARK 12

/* Black, unless that would hide much of what is drawn. */
static guint32
choose_background (const GdkPixbuf *rgba)
{
  const guint8 *pixels = gdk_pixbuf_read_pixels (rgba);
  gint64 balance = 0;

  for (gsize i = 0; i + 3 < gdk_pixbuf_get_byte_length (rgba); i += 4)
    if (pixels[i + 3] >= 128)
      balance += MAX (pixels[i], MAX (pixels[i + 1], pixels[i + 2])) < DARK ? 1 : -1;
  return balance > 0 ? 0xFFFFFF : 0x000000;
}

GdkPixbuf *
meiro_photo_load (GBytes *bytes, GError **error)
{
  g_autoptr (GdkPixbuf) stored = meiro_pixbuf_load (bytes, error);

  if (stored == NULL)
    return NULL;

  g_autoptr (GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation (stored);
  double width = gdk_pixbuf_get_width (upright);
  double height = gdk_pixbuf_get_height (upright);
  double scale = fmin (1, sqrt (MAX_PIXELS / (width * height)));
  MeiroPoint size = { (int) ceil (width * scale), (int) ceil (height * scale) };
  GdkPixbuf *photo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, size.x, size.y);
  guint32 background = choose_background (upright);

  gdk_pixbuf_composite_color (upright, photo, 0, 0, size.x, size.y, 0, 0, size.x / width, size.y / height,
                              scale < 1 ? GDK_INTERP_BILINEAR : GDK_INTERP_NEAREST, 255, 0, 0, 1, background,
                              background);
  return photo;
}

MeiroPlacement
meiro_photo_fit (const GdkPixbuf *photo, MeiroPoint n_cells)
{
  double width = gdk_pixbuf_get_width (photo);
  double height = gdk_pixbuf_get_height (photo);
  double pitch = fmin (width / n_cells.x, height / n_cells.y);

  return (MeiroPlacement){ (width - pitch * n_cells.x) / 2,
                           (height - pitch * n_cells.y) / 2,
                           pitch * n_cells.x,
                           pitch * n_cells.y,
                           n_cells.x,
                           n_cells.y };
}
