/* A level being edited. Every edit hands it the level as it should now be, and it works out the rest.
 *
 * It emits "changed" when the level, the history or whether it is modified may have changed. */
#pragma once

#include "core/level/level.h"

#include <glib-object.h>

#define MEIRO_TYPE_DOCUMENT (meiro_document_get_type ())
G_DECLARE_FINAL_TYPE (MeiroDocument, meiro_document, MEIRO, DOCUMENT, GObject)

/* It starts unmodified, with a copy of the level. */
MeiroDocument *meiro_document_new (const MeiroLevel *level);

/* With the gesture in progress, if there is one. */
const MeiroLevel *meiro_document_get_level (MeiroDocument *self);

/* Without it. */
const MeiroLevel *meiro_document_get_settled (MeiroDocument *self);

/* Rises whenever the settled level changes, which ends any gesture that began from the old one. */
guint meiro_document_get_revision (MeiroDocument *self);

/* Shows a gesture in progress, or with NULL drops it. Takes the level. */
void meiro_document_preview (MeiroDocument *self, MeiroLevel *level);

/* One undo step, or none when nothing differs. Takes the level. */
void meiro_document_apply (MeiroDocument *self, MeiroLevel *level);

/* The same, but edits in a row on one topic, such as the keystrokes of a title, share a step. */
void meiro_document_amend (MeiroDocument *self, MeiroLevel *level, gconstpointer topic);

/* Ends such a run. So does a save. */
void meiro_document_end_topic (MeiroDocument *self);

gboolean meiro_document_can_undo (MeiroDocument *self);
gboolean meiro_document_can_redo (MeiroDocument *self);

/* During a gesture, undo takes back just that. */
void meiro_document_undo (MeiroDocument *self);
void meiro_document_redo (MeiroDocument *self);

/* What its file holds. NULL when the file is gone. */
void meiro_document_set_saved (MeiroDocument *self, const MeiroLevel *level);

/* Whether the level differs from that. */
gboolean meiro_document_is_modified (MeiroDocument *self);
