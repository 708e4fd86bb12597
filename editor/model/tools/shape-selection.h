/* A document's selected shape, and the operations on it. With a mirror, they apply to its images too. */
#pragma once

#include "editor/model/document.h"
#include "editor/model/tools/mirror.h"

#define MEIRO_NO_SHAPE (-1)

/* Shapes are dragged and nudged in steps of this many units. */
#define MEIRO_SHAPE_SELECTION_STEP 5

typedef struct
{
  MeiroDocument *document;
  int chosen; /* An index into the level's shapes. */
} MeiroShapeSelection;

/* Returns a copy of the selected shape, or NULL. */
MeiroShape *meiro_shape_selection_get (const MeiroShapeSelection *selection);

/* Selects the topmost shape at `place`, in shape units, or else one that is near. */
void meiro_shape_selection_choose_at (MeiroShapeSelection *selection, MeiroPoint place);
void meiro_shape_selection_choose_next (MeiroShapeSelection *selection);

/* Call it when the document has changed. */
void meiro_shape_selection_follow_document (MeiroShapeSelection *selection);

/* Adds the shape as near its centre as it fits, and selects it. */
gboolean meiro_shape_selection_add (MeiroShapeSelection *selection, const MeiroShape *shape,
                                    MeiroMirror mirror, GError **error);

/* Returns the document's committed level with `shape` in place of the selected one, or NULL if that exceeds a
 * limit. */
MeiroLevel *meiro_shape_selection_replace (const MeiroShapeSelection *selection, const MeiroShape *shape,
                                           MeiroMirror mirror, GError **error);

/* The same, with the selected shape moved by `offset` shape units. */
MeiroLevel *meiro_shape_selection_move (const MeiroShapeSelection *selection, MeiroPoint offset,
                                        MeiroMirror mirror);

void meiro_shape_selection_remove (MeiroShapeSelection *selection, MeiroMirror mirror);
