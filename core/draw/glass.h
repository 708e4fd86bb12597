/* A clear sheet that is painted afresh for each frame, and then cut into tiles. A tile that came out as
 * before keeps its serial, so that the window repaints only where something moved, whatever painted it. */
#pragma once

#include "core/draw/tile.h"

typedef struct MeiroGlass MeiroGlass;

MeiroGlass *meiro_glass_new (void);
void meiro_glass_free (MeiroGlass *glass);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroGlass, meiro_glass_free)

/* A new context for the frame, in the widget's pixels. */
cairo_t *meiro_glass_begin (MeiroGlass *glass, MeiroPoint size, int scale_factor);

void meiro_glass_finish (MeiroGlass *glass);

/* Every MeiroTile of the last frame, row by row. One that nothing touched has no image. */
const GPtrArray *meiro_glass_get_tiles (const MeiroGlass *glass);
