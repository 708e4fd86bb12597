/* Any image that gdk-pixbuf loads, as one byte a pixel. */
#pragma once

#include "core/formats/image/raster.h"

gboolean meiro_pixbuf_decode (MeiroRaster *image, GBytes *bytes, MeiroPixelSorter sort, gpointer data,
                              GError **error);
