#include "core/formats/image/raster.h"

#include "core/base/error.h"
#include "core/formats/io/file.h"
#include "core/level/level-type.h"

#include <glib/gi18n.h>

gboolean
meiro_raster_check_unpacked (gsize size, GError **error)
{
  return size <= MEIRO_MAX_UNPACKED
         || meiro_fail (error, MEIRO_ERROR_TOO_LARGE,
                        _ ("The image would unpack to more than the limit of %d MiB."),
                        MEIRO_MAX_UNPACKED_MIB);
}

gboolean
meiro_raster_check_size (guint32 width, guint32 height, gsize row_bytes, GError **error)
{
  if (MAX (width, height) > MEIRO_MAX_IMAGE_SIDE)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE,
                       _ ("The image is %u × %u pixels, but the limit is %d a side."), width, height,
                       MEIRO_MAX_IMAGE_SIDE);
  return meiro_raster_check_unpacked (row_bytes * height, error);
}

gboolean
meiro_raster_classify_row (MeiroRaster *image, const guint8 *rgba, MeiroPoint first, int x_step,
                           MeiroClassifier classify, gpointer data, GError **error)
{
  guint8 *row = image->classes + (gsize) first.y * image->width;
  int width = image->width;

  for (int x = first.x; x < width;)
    {
      const guint8 *run = rgba;
      guint32 colour = run[3] < 128 ? MEIRO_TRANSPARENT : (guint32) run[0] << 16 | run[1] << 8 | run[2];
      guint8 result = 0;

      if (!classify (colour, (MeiroPoint){ x, first.y }, &result, data, error))
        return FALSE;
      for (const guint8 class = result; x < width && memcmp (rgba, run, 4) == 0; x += x_step, rgba += 4)
        row[x] = class;
    }
  return TRUE;
}

void
meiro_raster_clear (MeiroRaster *image)
{
  g_clear_pointer (&image->classes, g_free);
  g_clear_pointer (&image->texts, g_array_unref);
}
