/* One beam search for a way to clear a level without a death. */
#pragma once

#include "core/lab/solver.h"

typedef struct
{
  MeiroGoal goal;
  int longest_move; /* From meiro_beam_find_longest_move(). */
  int width;        /* How many games it keeps going at once. */
  guint32 salt;     /* Breaks ties. */
  gboolean (*should_stop) (gpointer data);
  gpointer data;
} MeiroBeam;

/* In ticks. Finding it plays a little, so searches of one session should share it. */
int meiro_beam_find_longest_move (const MeiroSession *session);

/* From a session that has not begun, which it only reads. Returns a track and its last tick, or NULL. */
GArray *meiro_beam_search (const MeiroBeam *beam, const MeiroSession *session, int *last_tick);

/* One search, bounded by its width and not by the clock. When it finds a way, the session is played to that
 * win. */
gboolean meiro_beam_win (MeiroSession *session, int width, GCancellable *cancellable);
