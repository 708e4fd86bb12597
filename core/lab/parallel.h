/* Spreading work over the cores. */
#pragma once

#include <glib.h>

#define MEIRO_MAX_JOBS 256

/* Runs `work` once for each job, from 0, and waits for them. Job 0 is on this thread. So, after it, is any
 * that the system refuses a thread, and therefore no job may wait for another. */
void meiro_parallel_run (int n_jobs, void (*work) (int job, gpointer data), gpointer data);

/* One for each core. */
int meiro_parallel_usual_jobs (void);
