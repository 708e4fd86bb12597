#include "core/formats/image/pixbuf-decoder.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/image/image-size.h"

#include <errno.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

static gboolean
check_size (MeiroImageSize size, GError **error)
{
  return meiro_raster_check_size (size.width, size.height, (gsize) size.width * 4, error);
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
    return rgba;

  g_autofree char *reason = meiro_string_one_line (pixbuf != NULL  ? g_strerror (ENOMEM)
                                                   : cause != NULL ? cause->message
                                                                   : _ ("the file is cut short"));

  g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID, _ ("The image cannot be read: %s."), reason);
  return NULL;
}

gboolean
meiro_pixbuf_decode (MeiroRaster *image, GBytes *bytes, MeiroClassifier classify, gpointer data,
                     GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf =
      check_size (meiro_image_size_read (bytes), error) ? load (bytes, error) : NULL;

  /* Check again, since meiro_image_size_read() does not know every format. */
  if (pixbuf == NULL
      || !check_size ((MeiroImageSize){ gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf) },
                      error))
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
