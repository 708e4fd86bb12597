/* Edits that move many cells at once. Each returns a new level, which keeps the settings.
 *
 * The layer goes with its cells, and a shape with the cell that holds its centre. */
#pragma once

#include "editor/model/tools/mirror.h"

/* A piece, which may be smaller than any whole level. `area` lies within the level. */
MeiroLevel *meiro_reshape_crop (const MeiroLevel *level, MeiroRect area);

/* Each of the anchor's coordinates is 0, 1 or 2: the start, the middle or the end stays where it is. */
MeiroLevel *meiro_reshape_resize (const MeiroLevel *level, MeiroPoint size, MeiroPoint anchor);

MeiroLevel *meiro_reshape_flip (const MeiroLevel *level, MeiroFlip flip);
MeiroLevel *meiro_reshape_turn_clockwise (const MeiroLevel *level);

/* A row or column on one side of a cell, and its image. Corridors that cross it stay joined. */
MeiroLevel *meiro_reshape_insert (const MeiroLevel *level, MeiroPoint cell, MeiroDirection side,
                                  MeiroMirror mirror);

/* The row or column of a cell, and its image. Both of these may give a size that no level can have. */
MeiroLevel *meiro_reshape_delete (const MeiroLevel *level, MeiroPoint cell, gboolean row, MeiroMirror mirror);

/* Paints a piece onto a level, as far as it fits. */
void meiro_reshape_stamp (MeiroLevel *level, const MeiroLevel *piece, MeiroPoint at);

/* Leaves an area blank, with nothing under it and no shape on it. */
void meiro_reshape_clear (MeiroLevel *level, MeiroRect area);
