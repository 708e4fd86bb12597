/* How many pixels of an image make a cell. */
#pragma once

#include "core/formats/image/raster.h"

/* `stated` is the size in cells that the settings give, or zero. */
int meiro_enlargement_find (const MeiroRaster *image, MeiroPoint stated);

/* Adds a line that says how the image was read, where it could also have been read another way. */
void meiro_enlargement_explain (const MeiroRaster *image, MeiroPoint stated, MeiroPoint size, char **notes);
