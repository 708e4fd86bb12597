/* Identifies a file, so that a change to it is noticed and it can be found again after a rename. */
#pragma once

#include <glib.h>

typedef struct
{
  char *path;
  char *fingerprint; /* A hash of the contents, or NULL if unknown. */
  guint64 inode;     /* 0 if unknown. */
} MeiroFileId;

MeiroFileId meiro_file_id_copy (const MeiroFileId *id);
void meiro_file_id_clear (MeiroFileId *id);

/* Sets the fingerprint from `bytes`, which may be NULL, and the inode from the file. */
void meiro_file_id_update (MeiroFileId *id, GBytes *bytes);

/* Whether the file still matches the fingerprint. */
gboolean meiro_file_id_matches (const MeiroFileId *id);

/* Returns the new path of a missing file that was renamed or moved nearby, or NULL. May be slow. */
char *meiro_file_id_find_moved (const MeiroFileId *id);
