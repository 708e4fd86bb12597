/* The chosen shape of a document, and what can be done with it. Under a mirror, its images do likewise. */
#pragma once

#include "editor/model/document.h"
#include "editor/model/tools/mirror.h"

#define MEIRO_NO_SHAPE (-1)

/* Shapes are dragged and nudged in steps of this many units. */
#define MEIRO_SHAPE_SELECTION_STEP 5

typedef struct
{
  MeiroDocument *document;
  int chosen; /* Among the level's shapes. */
} MeiroShapeSelection;

/* A copy of it, or NULL. */
MeiroShape *meiro_shape_selection_get (const MeiroShapeSelection *selection);

/* The topmost shape at a place, in units, or else one that is near. */
void meiro_shape_selection_choose_at (MeiroShapeSelection *selection, MeiroPoint place);
void meiro_shape_selection_choose_next (MeiroShapeSelection *selection);

/* Call it when the document has changed. */
void meiro_shape_selection_follow_document (MeiroShapeSelection *selection);

/* Places it as near its centre as it fits, and chooses it. */
gboolean meiro_shape_selection_add (MeiroShapeSelection *selection, const MeiroShape *shape,
                                    MeiroMirror mirror, GError **error);

/* The settled level with `shape` in the chosen one's place. NULL when that would pass a limit. */
MeiroLevel *meiro_shape_selection_exchange (const MeiroShapeSelection *selection, const MeiroShape *shape,
                                            MeiroMirror mirror, GError **error);

/* The same, for the chosen one moved by some units. */
MeiroLevel *meiro_shape_selection_move (const MeiroShapeSelection *selection, MeiroPoint offset,
                                        MeiroMirror mirror);

void meiro_shape_selection_remove (MeiroShapeSelection *selection, MeiroMirror mirror);
