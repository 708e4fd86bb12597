/* Checksums and compression would stop nearly every changed image before it reached any code of ours. */
#pragma once

#include "core/level/level.h"

/* The same PNG, with the checksum of each chunk put right. */
GBytes *fuzz_mend_png (GBytes *png);

/* An image file from a recipe: a byte for its width, one of options, and then RGB pixels. NULL for no pixels.
 */
GBytes *fuzz_make_image (GBytes *recipe);
gboolean fuzz_image_is_of_lines (GBytes *recipe);

enum
{
  FUZZ_IMAGE_ENLARGEMENT = 3, /* Less one. */
  FUZZ_IMAGE_SMOOTHED = 1 << 2,
  FUZZ_IMAGE_BMP = 1 << 3,
  FUZZ_IMAGE_LINES = 1 << 4,
};

/* A recipe for a level in other colours than ours. */
GString *fuzz_image_recipe (const MeiroLevel *level, guint8 options);

/* A BMP of cells with boxes and spots. The first byte is their pitch, the second the margin, the third how
 * many make a row, and each after the fourth is a cell. NULL if there are too few or too many. */
GBytes *fuzz_draw_cells (GBytes *input);
