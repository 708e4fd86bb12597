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

  /* The level before the piece floated, and where the piece lay in it. That is empty for one that was pasted.
   */
  MeiroLevel *origin;
  MeiroRect origin_area;
  MeiroPoint across, down; /* Where its rows and its columns now run, as steps. */

  gboolean is_carried;
  MeiroPoint carried_to; /* The cursor, which the piece may be too large to follow. */
  guint revision;        /* The document's revision when the piece was last placed. */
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

/* Pastes a whole level, if the piece covers the document's or all of that is selected. Returns whether it
 * did. */
gboolean meiro_selection_paste_whole (MeiroSelection *selection, const MeiroLevel *piece);

/* Takes up a copy of a piece to paste. It is only previewed until it is dropped, and grows the level if it
 * must. */
gboolean meiro_selection_carry (MeiroSelection *selection, const MeiroLevel *piece, GError **error);

/* Previews it as near `at` as it fits. */
void meiro_selection_carry_to (MeiroSelection *selection, MeiroPoint at, MeiroMirror mirror);

void meiro_selection_drop (MeiroSelection *selection, MeiroMirror mirror);
