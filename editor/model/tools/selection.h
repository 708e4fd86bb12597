/* A rectangle of a document, and what can be done with it.
 *
 * Once moved or pasted it floats: it remembers what lies under it, so that it can be moved on without
 * leaving a hole. Any other edit, or an undo, sets it down. Each operation is one undo step. */
#pragma once

#include "editor/model/document.h"
#include "editor/model/tools/mirror.h"

typedef struct
{
  MeiroDocument *document;
  MeiroRect area; /* Empty when nothing is selected. It may hang over the edge while it floats. */
  MeiroLevel *piece;
  MeiroLevel *under;
  guint revision; /* Of the document when the piece was last placed. */
} MeiroSelection;

/* An empty area selects nothing. */
void meiro_selection_set (MeiroSelection *selection, MeiroRect area);

/* Call it when the document has changed. */
void meiro_selection_follow_document (MeiroSelection *selection);

/* While dragging, and then to drop it. */
void meiro_selection_preview_move (MeiroSelection *selection, MeiroPoint offset, MeiroMirror mirror);
void meiro_selection_move (MeiroSelection *selection, MeiroPoint offset, MeiroMirror mirror);

/* With nothing selected, these two work on the whole level. */
void meiro_selection_flip (MeiroSelection *selection, MeiroFlip flip, MeiroMirror mirror);
void meiro_selection_turn (MeiroSelection *selection, MeiroMirror mirror);

void meiro_selection_erase (MeiroSelection *selection, MeiroMirror mirror);

/* Our text: the selected rows, or with all or nothing selected, the whole level and its settings. */
char *meiro_selection_copy (const MeiroSelection *selection);

/* As near `at` as it fits, growing the level if it must. With all selected, a whole level takes its place. */
gboolean meiro_selection_paste (MeiroSelection *selection, const char *text, MeiroPoint at,
                                MeiroMirror mirror, GError **error);
