/* High scores. Each is a replay whose file name holds the details, so there is no index to corrupt.
 * The player's name is in a text file beside it. */
#pragma once

#include "core/engine/replay/replay.h"

#define MEIRO_MAX_SCORES 10
#define MEIRO_MAX_NAME_LENGTH 24 /* In characters. */

typedef struct
{
  int score;
  int level;   /* The one reached. */
  gint64 time; /* Microseconds since 1970. */
  char *path;  /* Of its replay. */
} MeiroScore;

/* A table's MeiroScore entries, best first. Ties go to the older one. */
GPtrArray *meiro_scores_list (const char *table);

/* Saves a game if it is among the best. `place` gets its rank from 0, or -1 if it is not. */
gboolean meiro_scores_add (const char *table, const GPtrArray *replay, int *place, GError **error);

/* Saves a game in progress, in case it never finishes. It removes no other score. Returns the path, for the
 * caller to remove later, or NULL if nothing was written. */
char *meiro_scores_add_unfinished (const char *table, const GPtrArray *replay);

/* These take the path of a score's replay. The name is empty if it has none, and setting that removes it. */
char *meiro_score_read_name (const char *path);
gboolean meiro_score_set_name (const char *path, const char *name, GError **error);
void meiro_score_remove (const char *path);
