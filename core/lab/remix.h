/* Evolves twists for a level. Given enough time, the result does not depend on the number of jobs. */
#pragma once

#include "core/lab/twist-trial.h"

#define MEIRO_REMIX_SECONDS 60

typedef struct
{
  GTimeSpan time_limit;
  int n_jobs;
  GCancellable *cancellable;
  /* Called periodically on the caller's thread. May be NULL. */
  void (*on_progress) (double share, gpointer data);
  gpointer data;
} MeiroRemixOptions;

/* Returns a MeiroTwistRating for each twist that was still fit on fresh seeds, fittest first. It only reads
 * the session, which must not have begun, and uses the session's seed. */
GArray *meiro_remix (const MeiroSession *session, const MeiroRemixOptions *remixing);
