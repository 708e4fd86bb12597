#include "core/lab/parallel.h"

typedef struct
{
  void (*work) (int job, gpointer data);
  int job;
  gpointer data;
  GThread *thread;
} Job;

static gpointer
run_job (gpointer data)
{
  const Job *job = data;

  job->work (job->job, job->data);
  return NULL;
}

void
meiro_parallel_run (int n_jobs, void (*work) (int job, gpointer data), gpointer data)
{
  g_autofree Job *jobs = g_new (Job, n_jobs);

  for (int i = 1; i < n_jobs; i++)
    {
      jobs[i] = (Job){ work, i, data };
      jobs[i].thread = g_thread_try_new ("lab", run_job, &jobs[i], NULL);
    }
  work (0, data);
  for (int i = 1; i < n_jobs; i++)
    if (jobs[i].thread != NULL)
      g_thread_join (jobs[i].thread);
    else
      work (i, data);
}

int
meiro_parallel_usual_jobs (void)
{
  return (int) MIN (g_get_num_processors (), MEIRO_MAX_JOBS);
}
