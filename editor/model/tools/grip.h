/* The chosen shape of a document, and what can be done with it. Under a mirror, its images do likewise. */
#pragma once

#include "editor/model/document.h"
#include "editor/model/tools/mirror.h"

#define MEIRO_NO_SHAPE (-1)

/* Shapes are dragged and nudged in steps of this many units. */
#define MEIRO_GRIP_STEP 5

typedef struct
{
  MeiroDocument *document;
  int chosen; /* Among the level's shapes. */
} MeiroGrip;

/* A copy of it, or NULL. */
MeiroShape *meiro_grip_get (const MeiroGrip *grip);

/* The topmost shape at a place, in units, or else one that is near. */
void meiro_grip_choose_at (MeiroGrip *grip, MeiroPoint place);
void meiro_grip_choose_next (MeiroGrip *grip);

/* Call it when the document has changed. */
void meiro_grip_follow_document (MeiroGrip *grip);

/* Places it as near its centre as it fits, and chooses it. */
gboolean meiro_grip_add (MeiroGrip *grip, const MeiroShape *shape, MeiroMirror mirror, GError **error);

/* The settled level with `shape` in the chosen one's place. NULL when that would pass a limit. */
MeiroLevel *meiro_grip_exchange (const MeiroGrip *grip, const MeiroShape *shape, MeiroMirror mirror,
                                 GError **error);

/* The same, for the chosen one moved by some units. */
MeiroLevel *meiro_grip_move (const MeiroGrip *grip, MeiroPoint offset, MeiroMirror mirror);

void meiro_grip_remove (MeiroGrip *grip, MeiroMirror mirror);
