/* Says what each cell of a picture shows, going by that cell alone. */
#pragma once

#include "core/formats/legend/source-grid.h"
#include "core/formats/trace/samples.h"

typedef struct
{
  MeiroCellLook look;
  guint32 colour;
  double cover; /* The share of the cell that a figure or a mark takes up. */
} MeiroTracedCell;

/* Row by row. None is yet hollow, outside or a room. */
MeiroTracedCell *meiro_cell_looks_find (const MeiroSamples *samples);

static inline gboolean
meiro_look_is_spot (MeiroCellLook look)
{
  return look == MEIRO_SHOWS_SMALL_SPOT || look == MEIRO_SHOWS_LARGE_SPOT;
}

static inline gboolean
meiro_look_is_thing (MeiroCellLook look)
{
  return look == MEIRO_SHOWS_FIGURE || look == MEIRO_SHOWS_MARK;
}
