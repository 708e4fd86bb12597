/* Any PNG, whatever its colour type, depth or interlacing. */
#pragma once

#include "core/formats/image/raster.h"

gboolean meiro_png_has_signature (GBytes *bytes);

gboolean meiro_png_decode (MeiroRaster *image, GBytes *bytes, MeiroClassifier classify, gpointer data,
                           GError **error);
