/* Keeps a copy of an open document on disk, apart from the person's file, until its tab is closed.
 *
 * It emits "failed" with a sentence when a draft cannot be written, once until one can again. */
#pragma once

#include "editor/model/file-link.h"

#define MEIRO_TYPE_DRAFT (meiro_draft_get_type ())
G_DECLARE_FINAL_TYPE (MeiroDraft, meiro_draft, MEIRO, DRAFT, GObject)

MeiroDraft *meiro_draft_new (MeiroFileLink *link);

/* The drafts that no running Meiro holds, oldest first. Those that cannot be read stay, and add to
 * `problems`. */
GPtrArray *meiro_draft_recover_all (GString *problems);

MeiroFileLink *meiro_draft_get_link (MeiroDraft *self);

/* Once the person has saved the work or let it go. */
void meiro_draft_discard (MeiroDraft *self);
