/* A pixel map that was enlarged with smoothing, so that its cells run into one another. */
#pragma once

#include "core/base/geometry.h"
#include "core/formats/image/raster.h"

/* The rest take an image that was decoded with this, which sorts pixels by their brightness. */
gboolean meiro_blur_sort (guint32 colour, MeiroPoint at, guint8 *class, gpointer data, GError **error);

/* Whether it changes mostly by degrees. */
gboolean meiro_blur_is_present (const MeiroRaster *image);

/* How many cells it has across and down, if its seams still tell. */
gboolean meiro_blur_count_cells (const MeiroRaster *image, gboolean is_blurred, MeiroPoint *size);
