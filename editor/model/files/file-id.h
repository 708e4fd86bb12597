/* What a file is known by, so that a change to it is noticed, and it is found again under a new name. */
#pragma once

#include <glib.h>

typedef struct
{
  char *path;
  char *fingerprint; /* Of its bytes. NULL when they are not known. */
  guint64 inode;     /* 0 when it is not known. */
} MeiroFileId;

MeiroFileId meiro_file_id_copy (const MeiroFileId *id);
void meiro_file_id_clear (MeiroFileId *id);

/* Takes the fingerprint and the inode of a file that holds these bytes, which may be NULL. */
void meiro_file_id_update (MeiroFileId *id, GBytes *bytes);

/* Whether the file holds the bytes that it did. */
gboolean meiro_file_id_holds (const MeiroFileId *id);

/* For a file that has gone: its new path, if it was renamed or moved nearby, or NULL. It may take a while. */
char *meiro_file_id_find_moved (const MeiroFileId *id);
