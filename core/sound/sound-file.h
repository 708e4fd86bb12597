/* Opens a sound through libsndfile, on any thread. */
#pragma once

#include <glib.h>
#include <sndfile.h>

/* A file in memory, for libsndfile to read or write. */
typedef struct
{
  GByteArray *data;
  sf_count_t position;
} MeiroMemoryFile;

/* `file` must stay where it is until sf_close(). */
SNDFILE *meiro_sound_file_open_memory (MeiroMemoryFile *file, int mode, SF_INFO *info, GError **error);

/* For reading. The error does not name the file. */
SNDFILE *meiro_sound_file_open (const char *path, SF_INFO *info, GError **error);

/* Whether the last read succeeded. A failed read otherwise looks like the end of the file. */
gboolean meiro_sound_file_check (SNDFILE *sound, GError **error);
