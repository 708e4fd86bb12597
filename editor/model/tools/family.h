/* Edits of the cells that come in families: which way an arrow points, and which number comes next. */
#pragma once

#include "editor/model/tools/mirror.h"

static inline gboolean
meiro_cell_has_form (const MeiroLevelType *type, int paint, MeiroFamilyForm form)
{
  return paint < type->n_cells && type->cells[paint].family != NULL
         && type->cells[paint].family->form == form;
}

/* Each returns any other kind than an arrow as it is. */
MeiroCell meiro_cell_point (const MeiroLevelType *type, MeiroCell kind, MeiroDirection way);
MeiroCell meiro_cell_flip (const MeiroLevelType *type, MeiroCell kind, MeiroFlip flip);
MeiroCell meiro_cell_turn_clockwise (const MeiroLevelType *type, MeiroCell kind);

/* The kind of its family to paint next: one that completes a pair, or else one that begins a new pair. It is
 * `kind` if that will do, or if none will. */
MeiroCell meiro_family_find_next (const MeiroLevel *level, MeiroCell kind);

/* Paints the next twin of the family. Each mirror image of a pair becomes a pair too, while there are kinds
 * to spare. */
void meiro_twins_paint (MeiroLevel *level, MeiroPoint cell, MeiroCell kind, MeiroMirror mirror);

/* Paints the image of a twin, as the twin of the other one's image. An image that is a twin already is left.
 */
void meiro_twins_paint_image (MeiroLevel *level, MeiroPoint cell, MeiroFlip flip);

/* Gives the twins of a piece other kinds, where pasting it would make more than two of theirs. */
void meiro_twins_make_room (MeiroLevel *piece, const MeiroLevel *level);
