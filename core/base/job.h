/* Work on another thread on behalf of an object. */
#pragma once

#include <gio/gio.h>

/* As g_task_run_in_thread(), with `owner` as the source object, which may be NULL. A GTask's own hold on its
 * source may be let go by the worker, which would then free widgets and monitors. This one is let go after
 * the callback. `free_input` may still run on either thread. */
void meiro_job_run (gpointer owner, GTaskThreadFunc work, gpointer input, GDestroyNotify free_input,
                    GAsyncReadyCallback callback, gpointer data);

/* The same, for a write that nothing asks about when the window closes: the program stays until it is done.
 * `data` is both the input and the callback's. */
void meiro_job_run_to_end (gpointer owner, GTaskThreadFunc work, gpointer data, GAsyncReadyCallback callback);

/* Cancels whatever work it stands for, and clears it. */
void meiro_job_abandon (GCancellable **cancellable);
