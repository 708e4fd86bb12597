/* Links a document to its file. It saves the file, and watches for changes by other programs.
 *
 * It emits "changed" when its path or its conflict has changed, "message" with a message for the user, and
 * "renamed" with the old path when it has followed its file to a new one. */
#pragma once

#include "editor/model/document.h"
#include "editor/model/files/disk.h"

#define MEIRO_TYPE_FILE_LINK (meiro_file_link_get_type ())
G_DECLARE_FINAL_TYPE (MeiroFileLink, meiro_file_link, MEIRO, FILE_LINK, GObject)

/* For a document that has no file yet. */
MeiroFileLink *meiro_file_link_new (MeiroDocument *document);

/* For a document that was just read. */
void meiro_file_link_adopt (MeiroFileLink *self, const MeiroDiskState *state);

/* For a document restored from a draft, whose file had this id. It then rereads the file. */
void meiro_file_link_resume (MeiroFileLink *self, const MeiroFileId *id);

MeiroDocument *meiro_file_link_get_document (MeiroFileLink *self);

/* The path is NULL for an untitled document. */
const char *meiro_file_link_get_path (MeiroFileLink *self);
const MeiroFileId *meiro_file_link_get_id (MeiroFileLink *self);

/* The contents without the user's unsaved work. NULL when no file holds them. */
const MeiroContents *meiro_file_link_get_file_contents (MeiroFileLink *self);

/* Whether a path names the same file, following links. */
gboolean meiro_file_link_is_for (MeiroFileLink *self, const char *path);

/* FALSE when saving needs a new name. */
gboolean meiro_file_link_can_save (MeiroFileLink *self);

/* A NULL path saves to the current file in its format. That fails with MEIRO_ERROR_CHANGED if the file has a
 * change that the user has not seen. */
void meiro_file_link_save_async (MeiroFileLink *self, const char *path, const MeiroFormat *format,
                                 GAsyncReadyCallback callback, gpointer data);
gboolean meiro_file_link_save_finish (GAsyncResult *result, GError **error);

/* Another program's change that could not be reloaded automatically, or NULL. */
const MeiroDiskState *meiro_file_link_get_conflict (MeiroFileLink *self);

/* The two ways to resolve a conflict. Taking theirs is one undo step. */
void meiro_file_link_take_theirs (MeiroFileLink *self);
void meiro_file_link_keep_mine (MeiroFileLink *self);
