/* The edits of a document's pack. Each is one undo step, and leaves the level concerned in hand. */
#pragma once

#include "editor/model/document.h"

/* Puts all the levels of `more` before `index`. */
gboolean meiro_pack_edit_insert (MeiroDocument *document, guint index, const MeiroPackFile *more,
                                 GError **error);

/* Both act on the level in hand. A pack keeps at least one level that can be read. */
gboolean meiro_pack_edit_duplicate (MeiroDocument *document, GError **error);
gboolean meiro_pack_edit_delete (MeiroDocument *document, GError **error);

void meiro_pack_edit_move (MeiroDocument *document, guint from, guint to);

/* Sorts by a number for each level, lowest first. Equal ones keep their order. */
void meiro_pack_edit_sort (MeiroDocument *document, const double *keys);

/* A run of typing is one step. */
void meiro_pack_edit_set_text (MeiroDocument *document, MeiroPackKey key, const char *text);
