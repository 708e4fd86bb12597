/* A rectangular selection in a document, and the operations on it.
 *
 * After a move or a paste the selection floats: it remembers what lies under it, so another move leaves no
 * hole. Any other edit, or an undo, anchors it. Each operation is one undo step. */
#pragma once

#include "editor/model/document.h"
#include "editor/model/tools/mirror.h"

typedef struct
{
  MeiroDocument *document;
  MeiroRect area; /* Empty when nothing is selected. It may hang over the edge while it floats. */
  MeiroLevel *piece;
  MeiroLevel *under;
  guint revision; /* The document's revision when the piece was last placed. */
} MeiroSelection;

/* An empty area selects nothing. */
void meiro_selection_set (MeiroSelection *selection, MeiroRect area);

/* Call it when the document has changed. */
void meiro_selection_follow_document (MeiroSelection *selection);

/* Preview during a drag, and move at the end of it. */
void meiro_selection_preview_move (MeiroSelection *selection, MeiroPoint offset, MeiroMirror mirror);
void meiro_selection_move (MeiroSelection *selection, MeiroPoint offset, MeiroMirror mirror);

/* With nothing selected, these two work on the whole level. */
void meiro_selection_flip (MeiroSelection *selection, MeiroFlip flip, MeiroMirror mirror);
void meiro_selection_turn (MeiroSelection *selection, MeiroMirror mirror);

void meiro_selection_erase (MeiroSelection *selection, MeiroMirror mirror);

/* The selected rows as text. With all or nothing selected, the whole level and its settings. */
char *meiro_selection_copy (const MeiroSelection *selection);

/* Pastes as near `at` as fits, growing the level if needed. With all selected, a whole level replaces it. */
gboolean meiro_selection_paste (MeiroSelection *selection, const char *text, MeiroPoint at,
                                MeiroMirror mirror, GError **error);
