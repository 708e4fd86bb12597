/* A level being edited. An edit passes in the whole new level, and the document records the difference.
 *
 * It emits "changed" when the level, the history or the modified flag may have changed. */
#pragma once

#include "core/level/level.h"

#include <glib-object.h>

#define MEIRO_TYPE_DOCUMENT (meiro_document_get_type ())
G_DECLARE_FINAL_TYPE (MeiroDocument, meiro_document, MEIRO, DOCUMENT, GObject)

/* It starts unmodified, with a copy of the level. */
MeiroDocument *meiro_document_new (const MeiroLevel *level);

/* The level, including the preview of any gesture in progress. */
const MeiroLevel *meiro_document_get_level (MeiroDocument *self);

/* The level without that preview. */
const MeiroLevel *meiro_document_get_committed (MeiroDocument *self);

/* Increases whenever the settled level changes. That ends any gesture in progress. */
guint meiro_document_get_revision (MeiroDocument *self);

/* Previews a gesture in progress. Takes ownership of the level. NULL drops the preview. */
void meiro_document_preview (MeiroDocument *self, MeiroLevel *level);

/* Makes one undo step, or none if nothing differs. Takes ownership of the level. */
void meiro_document_apply (MeiroDocument *self, MeiroLevel *level);

/* The same, but consecutive edits with the same `topic`, such as typing a title, merge into one step. */
void meiro_document_amend (MeiroDocument *self, MeiroLevel *level, gconstpointer topic);

/* Stops that merging. Saving does too. */
void meiro_document_end_merge (MeiroDocument *self);

gboolean meiro_document_can_undo (MeiroDocument *self);
gboolean meiro_document_can_redo (MeiroDocument *self);

/* During a gesture, undo only cancels the gesture. */
void meiro_document_undo (MeiroDocument *self);
void meiro_document_redo (MeiroDocument *self);

/* Records the level that the file holds, or NULL if the file is gone. */
void meiro_document_set_saved (MeiroDocument *self, const MeiroLevel *level);

/* Whether the level differs from the saved one. */
gboolean meiro_document_is_modified (MeiroDocument *self);
