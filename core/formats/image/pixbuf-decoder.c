#include "core/formats/image/pixbuf-decoder.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/image/image-size.h"

#include <errno.h>
#include <glib/gi18n.h>

static gboolean
check_size (MeiroImageSize size, GError **error)
{
  return meiro_raster_check_size (size.width, size.height, (gsize) size.width * 4, error);
}

static guint32
read_number (const guint8 *at)
{
  return at[0] | at[1] << 8 | at[2] << 16 | (guint32) at[3] << 24;
}

/* gdk-pixbuf drops the fourth byte of a plain 32-bit BMP, as the format's first description says to. Paint
 * programs and games keep the alpha there, and those that do not leave it 0 throughout. */
static void
restore_bmp_alpha (GdkPixbuf *rgba, GBytes *bytes)
{
  enum
  {
    PIXELS_AT = 10,
    HEIGHT_AT = 22,
    DEPTH_AT = 28,
    COMPRESSION_AT = 30,
    HEADER_SIZE = 54
  };
  gsize size;
  const guint8 *file = g_bytes_get_data (bytes, &size);
  gsize width = gdk_pixbuf_get_width (rgba);
  gsize height = gdk_pixbuf_get_height (rgba);

  if (size < HEADER_SIZE || memcmp (file, "BM", 2) != 0 || file[DEPTH_AT] != 32
      || read_number (file + COMPRESSION_AT) != 0
      || read_number (file + PIXELS_AT) + 4 * width * height > size)
    return;

  const guint8 *stored = file + read_number (file + PIXELS_AT);
  gboolean is_top_down = (gint32) read_number (file + HEIGHT_AT) < 0;
  gboolean has_alpha = FALSE;

  for (gsize i = 0; i < width * height; i++)
    has_alpha |= stored[4 * i + 3] >= 128;
  for (gsize y = 0; has_alpha && y < height; y++)
    {
      guint8 *row =
          gdk_pixbuf_get_pixels (rgba) + (is_top_down ? y : height - 1 - y) * gdk_pixbuf_get_rowstride (rgba);

      for (gsize x = 0; x < width; x++)
        row[4 * x + 3] = stored[4 * (y * width + x) + 3];
    }
}

static GdkPixbuf *
load (GBytes *bytes, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (GError) cause = NULL;
  gboolean is_open = g_bytes_get_size (bytes) == 0 || gdk_pixbuf_loader_write_bytes (loader, bytes, &cause);
  GdkPixbuf *pixbuf =
      is_open && gdk_pixbuf_loader_close (loader, &cause) ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;
  GdkPixbuf *rgba = pixbuf != NULL ? gdk_pixbuf_add_alpha (pixbuf, FALSE, 0, 0, 0) : NULL;

  if (rgba != NULL)
    {
      gdk_pixbuf_copy_options (pixbuf, rgba);
      restore_bmp_alpha (rgba, bytes);
      return rgba;
    }

  g_autofree char *reason = meiro_string_one_line (pixbuf != NULL  ? g_strerror (ENOMEM)
                                                   : cause != NULL ? cause->message
                                                                   : _ ("the file is cut short"));

  g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID, _ ("The image cannot be read: %s."), reason);
  return NULL;
}

GdkPixbuf *
meiro_pixbuf_load (GBytes *bytes, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf =
      check_size (meiro_image_size_read (bytes), error) ? load (bytes, error) : NULL;

  /* Check again, since meiro_image_size_read() does not know every format. */
  return pixbuf != NULL
                 && check_size (
                     (MeiroImageSize){ gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf) }, error)
             ? g_steal_pointer (&pixbuf)
             : NULL;
}

gboolean
meiro_pixbuf_decode (MeiroRaster *image, GBytes *bytes, MeiroClassifier classify, gpointer data,
                     GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = meiro_pixbuf_load (bytes, error);

  if (pixbuf == NULL)
    return FALSE;
  image->width = gdk_pixbuf_get_width (pixbuf);
  image->height = gdk_pixbuf_get_height (pixbuf);
  image->classes = g_malloc ((gsize) image->width * image->height);
  for (int y = 0; y < image->height; y++)
    if (!meiro_raster_classify_row (
            image, gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf),
            (MeiroPoint){ 0, y }, 1, classify, data, error))
      return FALSE;
  return TRUE;
}
