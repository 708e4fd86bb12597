/* Evolves twists for a level whose game can be twisted. Given the time, the answer is the same for any number
 * of jobs. */
#pragma once

#include "core/lab/twist-trial.h"

#define MEIRO_REMIX_SECONDS 60

typedef struct
{
  GTimeSpan patience;
  int n_jobs;
  GCancellable *cancellable;
  /* Now and then, on the caller's thread. It may be NULL. */
  void (*on_progress) (double share, gpointer data);
  gpointer data;
} MeiroRemixing;

/* The MeiroTwistRating of each twist that proved fit on seeds that it was not bred on, the fittest first. It
 * only reads the session, which must not have begun, and takes its seed. */
GArray *meiro_remix (const MeiroSession *session, const MeiroRemixing *remixing);
