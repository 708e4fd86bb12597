/* Any image that gdk-pixbuf loads, as one byte a pixel. */
#pragma once

#include "core/formats/image/raster.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* It has alpha, and is within our limits. */
GdkPixbuf *meiro_pixbuf_load (GBytes *bytes, GError **error);

gboolean meiro_pixbuf_decode (MeiroRaster *image, GBytes *bytes, MeiroClassifier classify, gpointer data,
                              GError **error);
