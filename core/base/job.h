/* Runs slow work off the main thread, and reports back in the main loop. */
#pragma once

#include <gio/gio.h>

/* A job's data is one struct, which holds both its input and its result. */
typedef struct
{
  gsize size;                                              /* Of the data. */
  void (*work) (gpointer data, GCancellable *cancellable); /* On another thread. */
  void (*done) (gpointer data);                            /* In the main loop, unless it was cancelled. */
  void (*clear) (gpointer data); /* Always called last, in the main loop, so the data may hold widgets. */
  gboolean delays_exit;          /* For a write that the window does not wait for when it closes. */
  gboolean is_low_priority;      /* For long work that must never slow drawing. */
} MeiroJobType;

/* Returns the job's own copy of the data. With a `handle`, it cancels and replaces the job held there. */
gpointer meiro_job_start (const MeiroJobType *type, gconstpointer data, GCancellable **handle);
/* Cancels the job, if there is one, and clears the handle. It does not wait. */
void meiro_job_cancel (GCancellable **handle);
