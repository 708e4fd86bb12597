/* High scores. Each is a replay, whose file name says the rest, so there is no index to be damaged. */
#pragma once

#include "core/engine/replay/replay.h"

#define MEIRO_MOST_SCORES 10

typedef struct
{
  int score;
  int level;   /* The one reached. */
  gint64 time; /* Microseconds since 1970. */
  char *path;  /* Of its replay. */
} MeiroScore;

/* The MeiroScore of one table, best first. Of equal ones the older leads. */
GPtrArray *meiro_scores_list (const char *table);

/* Keeps a game if it is among the best. `place` is from 0, or -1 when it is not. */
gboolean meiro_scores_add (const char *table, const GPtrArray *replay, int *place, GError **error);

/* For a game that goes on, in case its end is never seen. It pushes no other out. Returns the path, for the
 * caller to remove later, or NULL if nothing was written. */
char *meiro_scores_add_unfinished (const char *table, const GPtrArray *replay);
