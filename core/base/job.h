/* The one way to do slow work off the main thread. */
#pragma once

#include <gio/gio.h>

/* A job's data is one struct, which holds both its input and its result. */
typedef struct
{
  gsize size;                                              /* Of the data. */
  void (*work) (gpointer data, GCancellable *cancellable); /* On another thread. */
  void (*done) (gpointer data);                            /* In the main loop, unless it was cancelled. */
  void (*clear) (gpointer data); /* In the main loop, always, and last. So the data may hold widgets. */
  gboolean delays_exit;          /* For a write that nothing asks about when the window closes. */
  gboolean is_low_priority;      /* For long work that must never slow drawing. */
} MeiroJobType;

/* Returns the job's own copy of the data. With a `handle`, the job that is there is cancelled, and this one
 * takes its place. */
gpointer meiro_job_start (const MeiroJobType *type, gconstpointer data, GCancellable **handle);
/* Cancels the job, if there is one, and clears the handle. It does not wait. */
void meiro_job_cancel (GCancellable **handle);
