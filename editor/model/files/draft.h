/* Autosaves an open document to a draft, separate from the user's file, until its tab is closed.
 *
 * It emits "failed" with a message when a write fails, and not again until one has succeeded. */
#pragma once

#include "editor/model/files/export-target.h"
#include "editor/model/files/file-link.h"

#define MEIRO_TYPE_DRAFT (meiro_draft_get_type ())
G_DECLARE_FINAL_TYPE (MeiroDraft, meiro_draft, MEIRO, DRAFT, GObject)

MeiroDraft *meiro_draft_new (MeiroFileLink *link);

typedef void (*MeiroDamagedDraftFunc) (const char *path, const GError *error, gpointer data);

/* Loads the drafts that no running Meiro has locked, in tab order. A damaged draft is renamed, so that it is
 * reported only once. */
GPtrArray *meiro_draft_recover_all (MeiroDamagedDraftFunc on_damaged, gpointer data);

/* Whether its tab was in front when the window closed. */
gboolean meiro_draft_was_in_front (MeiroDraft *self);

MeiroFileLink *meiro_draft_get_link (MeiroDraft *self);

/* The draft keeps it from one start to the next. */
const MeiroExportTarget *meiro_draft_get_export_target (MeiroDraft *self);
void meiro_draft_set_export_target (MeiroDraft *self, const MeiroExportTarget *target);

/* Writes the draft synchronously for the last time, as the window closes. The next start restores it as tab
 * number `tab`, from 1. Without `keeps_work` it is restored as its file has it, or not at all. */
void meiro_draft_keep (MeiroDraft *self, gboolean keeps_work, int tab, gboolean in_front);

/* Deletes the draft. Call it when the tab is closed. */
void meiro_draft_discard (MeiroDraft *self);
