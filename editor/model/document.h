/* A level or a pack being edited. An edit passes in the whole new level, and the document records the
 * difference. In a pack, "the level" is the one in hand.
 *
 * It emits "changed" when the contents, the level in hand, the history or the modified flag may have changed.
 */
#pragma once

#include "editor/model/contents.h"

#include <glib-object.h>

#define MEIRO_TYPE_DOCUMENT (meiro_document_get_type ())
G_DECLARE_FINAL_TYPE (MeiroDocument, meiro_document, MEIRO, DOCUMENT, GObject)

/* Each starts unmodified, with a copy. */
MeiroDocument *meiro_document_new (const MeiroLevel *level);
MeiroDocument *meiro_document_new_for_contents (const MeiroContents *contents);

/* Without the preview of any gesture, and then with it. */
const MeiroContents *meiro_document_get_contents (MeiroDocument *self);
MeiroContents *meiro_document_copy_shown (MeiroDocument *self);

/* NULL for a level alone. */
const MeiroPackFile *meiro_document_get_pack (MeiroDocument *self);

/* Of the level in hand. Choosing one is not an edit. A damaged one shows as a blank level that takes no
 * edits. */
guint meiro_document_get_index (MeiroDocument *self);
void meiro_document_choose (MeiroDocument *self, guint index);
gboolean meiro_document_is_damaged (MeiroDocument *self);

/* A copy of the level, without any preview, that asks for the difficulty level of its place. */
MeiroLevel *meiro_document_copy_as_played (MeiroDocument *self);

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

/* The same for all the contents, which it copies. `index` is the level to have in hand afterwards. */
void meiro_document_replace (MeiroDocument *self, const MeiroContents *contents, guint index,
                             gconstpointer topic);

/* Stops that merging. Saving does too. */
void meiro_document_end_merge (MeiroDocument *self);

gboolean meiro_document_can_undo (MeiroDocument *self);
gboolean meiro_document_can_redo (MeiroDocument *self);

/* During a gesture, undo only cancels the gesture. */
void meiro_document_undo (MeiroDocument *self);
void meiro_document_redo (MeiroDocument *self);

/* Records what the file holds, or NULL if the file is gone. */
void meiro_document_set_saved (MeiroDocument *self, const MeiroContents *contents);

/* Whether it shows just these contents. FALSE for NULL. */
gboolean meiro_document_shows (MeiroDocument *self, const MeiroContents *contents);

/* Whether it differs from what is saved. */
gboolean meiro_document_is_modified (MeiroDocument *self);
