/* Finds the cells of a pixel map that was enlarged with smoothing. */
#pragma once

#include "core/base/geometry.h"
#include "core/formats/image/raster.h"

/* Classifies pixels by brightness. The other functions take an image decoded with it. */
gboolean meiro_blur_classify (guint32 colour, MeiroPoint at, guint8 *class, gpointer data, GError **error);

/* Whether the brightness mostly changes gradually. */
gboolean meiro_blur_is_present (const MeiroRaster *image);

/* Counts the cells across and down. FALSE if their seams cannot be found. */
gboolean meiro_blur_count_cells (const MeiroRaster *image, gboolean is_blurred, MeiroPoint *size);
