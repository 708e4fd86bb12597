/* Spreading work over the cores. */
#pragma once

#include <glib.h>

#define MEIRO_MAX_JOBS 256

/* Runs `work` once for each job, from 0, and waits for them all. Job 0 runs on this thread. A job that cannot
 * get a thread runs here afterwards, so no job may wait for another. */
void meiro_parallel_run (int n_jobs, void (*work) (int job, gpointer data), gpointer data);

/* One for each core. */
int meiro_parallel_usual_jobs (void);
