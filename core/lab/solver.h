/* Looks for inputs that clear a level without a death. Finding none proves nothing.
 *
 * For a game of two sides it looks for a game that both play perfectly. */
#pragma once

#include "core/engine/session.h"

typedef struct
{
  MeiroGoal goal;
  GTimeSpan patience;
  int n_jobs;
  GCancellable *cancellable;
  /* Now and then, on the caller's thread, with the share of the patience that is spent. It may be NULL. */
  void (*on_progress) (double share, gpointer data);
  gpointer data;
} MeiroSolving;

/* The session must not have begun. When a way is found, it has been played to the end with it.
 *
 * Given the time, the answer is the same for any number of jobs. */
gboolean meiro_solve (MeiroSession *session, const MeiroSolving *solving);
