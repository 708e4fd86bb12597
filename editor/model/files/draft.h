/* Keeps a copy of an open document on disk, apart from the person's file, until its tab is closed.
 *
 * It emits "failed" with a sentence when a draft cannot be written, once until one can again. */
#pragma once

#include "editor/model/files/file-link.h"

#define MEIRO_TYPE_DRAFT (meiro_draft_get_type ())
G_DECLARE_FINAL_TYPE (MeiroDraft, meiro_draft, MEIRO, DRAFT, GObject)

MeiroDraft *meiro_draft_new (MeiroFileLink *link);

typedef void (*MeiroDamagedDraftFunc) (const char *path, const GError *error, gpointer data);

/* The drafts that no running Meiro holds, in the order of their tabs. A damaged one is set aside under a new
 * name, so that it is reported only once. */
GPtrArray *meiro_draft_recover_all (MeiroDamagedDraftFunc on_damaged, gpointer data);

/* Whether its tab was in front when the window closed. */
gboolean meiro_draft_was_in_front (MeiroDraft *self);

MeiroFileLink *meiro_draft_get_link (MeiroDraft *self);

/* As the window closes: writes it at once and for the last time, so that the next start has its tab. That is
 * tab number `tab`, from 1. Without `keeps_work` it comes back as its file has it, or not at all. */
void meiro_draft_keep (MeiroDraft *self, gboolean keeps_work, int tab, gboolean in_front);

/* When its tab is closed. */
void meiro_draft_discard (MeiroDraft *self);
