/* Any image that gdk-pixbuf loads, as one byte a pixel. */
#pragma once

#include "core/formats/image/raster.h"

gboolean meiro_pixbuf_decode (MeiroRaster *image, GBytes *bytes, MeiroClassifier classify, gpointer data,
                              GError **error);
