/* Any image that gdk-pixbuf loads, as one byte a pixel. */
#pragma once

#include "core/formats/png-decoder.h"

gboolean meiro_pixbuf_decode (MeiroImage *image, GBytes *bytes, MeiroPixelSorter sort, gpointer data,
                              GError **error);
