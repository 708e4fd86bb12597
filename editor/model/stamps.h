/* Pieces of levels that are kept under a name, to be pasted into any level of their game. */
#pragma once

#include "core/level/level.h"

typedef struct
{
  char *name;
  MeiroLevel *piece;
  char *path; /* NULL for one that comes with the game. */
} MeiroStamp;

/* The user's own by name, and then those that come with the game. A file that cannot be read is passed over.
 */
GPtrArray *meiro_stamps_list (const MeiroLevelType *type);

/* Replaces any that the user has of that name. */
gboolean meiro_stamp_save (const char *name, const MeiroLevel *piece, GError **error);

gboolean meiro_stamp_delete (const MeiroStamp *stamp, GError **error);
