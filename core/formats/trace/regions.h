/* Where the drawing is in outline, what is inside it looks like the background. This tells the two apart by
 * what is joined to what. */
#pragma once

#include "core/formats/trace/cell-looks.h"

typedef struct
{
  int n_open;   /* The cells that are joined to the spots, or else make up the largest region. */
  int n_blocks; /* The 2 × 2 squares of those. */
  int n_parted; /* Pairs of those that are side by side, with a line between them. */
} MeiroRegionCounts;

/* Turns blank cells into hollow, outside and room, and leaves one cell of a figure that lies across two. */
MeiroRegionCounts meiro_regions_mark (const MeiroSamples *samples, MeiroTracedCell *cells);
