/* Edits that move many cells at once. Each returns a new level, which keeps the settings.
 *
 * The layer moves with its cells, and a shape moves with the cell that holds its centre. */
#pragma once

#include "editor/model/tools/mirror.h"

/* The result may be smaller than a valid level. `area` must lie within the level. */
MeiroLevel *meiro_reshape_crop (const MeiroLevel *level, MeiroRect area);

/* The area's cells, layer and shapes, with none of the level's other settings. */
MeiroLevel *meiro_reshape_cut_out (const MeiroLevel *level, MeiroRect area);

/* Each of the anchor's coordinates is 0, 1 or 2, to fix the start, the middle or the end. */
MeiroLevel *meiro_reshape_resize (const MeiroLevel *level, MeiroPoint size, MeiroPoint anchor);

MeiroLevel *meiro_reshape_flip (const MeiroLevel *level, MeiroFlip flip);
MeiroLevel *meiro_reshape_turn_clockwise (const MeiroLevel *level);

/* Inserts a row or column on one side of a cell, and its mirror image. Corridors across it stay joined. */
MeiroLevel *meiro_reshape_insert (const MeiroLevel *level, MeiroPoint cell, MeiroDirection side,
                                  MeiroMirror mirror);

/* Deletes a cell's row or column, and its mirror image. This and inserting may both give an invalid size. */
MeiroLevel *meiro_reshape_delete (const MeiroLevel *level, MeiroPoint cell, gboolean row, MeiroMirror mirror);

/* Paints a piece onto a level, clipped to its bounds. */
void meiro_reshape_stamp (MeiroLevel *level, const MeiroLevel *piece, MeiroPoint at);

/* Clears an area's cells, layer and shapes. */
void meiro_reshape_clear (MeiroLevel *level, MeiroRect area);
