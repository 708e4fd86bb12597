/* Our PNG format: one pixel is one cell, and a text chunk holds the settings. */
#pragma once

#include "core/formats/raster.h"
#include "core/formats/source.h"

#define MEIRO_PNG_KEYWORD "Meiro"

MeiroLevel *meiro_pixel_map_read (const MeiroSource *source, GError **error);
GBytes *meiro_pixel_map_write (const MeiroLevel *level);

/* The cell whose colour this is, near enough, or MEIRO_NO_CELL. */
int meiro_pixel_map_cell_of (const MeiroLevelType *type, guint32 colour);

/* The pixels to a cell. `stated` is the size that the settings give, or zero. */
int meiro_pixel_map_enlargement (const MeiroRaster *image, MeiroPoint stated);
