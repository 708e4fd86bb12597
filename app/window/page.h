/* One tab: a document with its editor, its file, its draft, and any game in progress.
 *
 * It emits "changed" when its title may have changed, and when play begins or ends. */
#pragma once

#include "app/play/services.h"
#include "editor/editor.h"
#include "editor/model/files/draft.h"

#define MEIRO_TYPE_PAGE (meiro_page_get_type ())
G_DECLARE_FINAL_TYPE (MeiroPage, meiro_page, MEIRO, PAGE, AdwBin)

MeiroPage *meiro_page_new (MeiroDraft *draft, const MeiroServices *services);

MeiroEditor *meiro_page_get_editor (MeiroPage *self);
GSettings *meiro_page_get_preferences (MeiroPage *self);
MeiroDraft *meiro_page_get_draft (MeiroPage *self);
MeiroFileLink *meiro_page_get_link (MeiroPage *self);
MeiroDocument *meiro_page_get_document (MeiroPage *self);

/* The window inserts this group as "page". */
GActionGroup *meiro_page_get_actions (MeiroPage *self);

/* Its file's name, or else its title. */
char *meiro_page_get_name (MeiroPage *self);

gboolean meiro_page_is_playing (MeiroPage *self);

/* Sets whether a game fills the whole page. */
void meiro_page_set_bare (MeiroPage *self, gboolean bare);

/* Shows why the last save failed, until one succeeds. NULL clears it. */
void meiro_page_set_save_error (MeiroPage *self, const GError *error);
