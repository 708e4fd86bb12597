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

/* In ticks. It has to simulate some play, so searches of one session should share the result. */
int meiro_beam_find_longest_move (const MeiroSession *session);

/* Only reads the session, which must not have begun. Returns a track and its last tick, or NULL. */
GArray *meiro_beam_search (const MeiroBeam *beam, const MeiroSession *session, int *last_tick);

/* Runs one search, bounded by width and not by time. If it finds a win, it plays the session to that win. */
gboolean meiro_beam_win (MeiroSession *session, int width, GCancellable *cancellable);
