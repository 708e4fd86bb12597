#include "core/base/job.h"

#include <malloc.h>
#include <sys/resource.h>

/* On Linux, niceness is per thread, and new threads inherit it. */
#define NICENESS 10
#define RETRY_MILLISECONDS 250

typedef struct
{
  const MeiroJobType *type;
  gpointer data;
  GCancellable *cancellable;
  GThread *thread; /* Only for a low-priority job. The others share GIO's pool. */
  GApplication *held;
} Job;

static void
finish (gpointer data)
{
  g_autofree Job *job = data;

  g_clear_pointer (&job->thread, g_thread_join);
  if (!g_cancellable_is_cancelled (job->cancellable))
    job->type->done (job->data);
  job->type->clear (job->data);
  g_free (job->data);
  g_object_unref (job->cancellable);
  g_clear_pointer (&job->held, g_application_release);
}

static void
run_in_pool (GTask *task, gpointer source, gpointer data, GCancellable *unused)
{
  Job *job = data;

  if (!g_cancellable_is_cancelled (job->cancellable))
    job->type->work (job->data, job->cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
on_pool_done (GObject *source, GAsyncResult *result, gpointer job)
{
  finish (job);
}

/* The allocator would keep megabytes for a thread that is about to end. Where a sanitizer replaces it, the
 * first call sets it up, which two threads must not do at once. */
static void
release_memory (void)
{
  static GMutex mutex;

  g_mutex_lock (&mutex);
  malloc_trim (0);
  g_mutex_unlock (&mutex);
}

/* A thread cannot raise its priority again, so this thread is never reused. */
static gpointer
run_in_own_thread (gpointer data)
{
  Job *job = data;

  setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, 0) + NICENESS);
  job->type->work (job->data, job->cancellable);
  release_memory ();
  g_idle_add_once (finish, job);
  return NULL;
}

/* If no thread can be created, it retries later. Working on the main thread would freeze the window. */
static void
start_own_thread (gpointer data)
{
  Job *job = data;

  if (g_cancellable_is_cancelled (job->cancellable))
    finish (job);
  else if ((job->thread = g_thread_try_new ("lab", run_in_own_thread, job, NULL)) == NULL)
    g_timeout_add_once (RETRY_MILLISECONDS, start_own_thread, job);
}

gpointer
meiro_job_start (const MeiroJobType *type, gconstpointer data, GCancellable **handle)
{
  Job *job = g_memdup2 (&(Job){ type, g_memdup2 (data, type->size), g_cancellable_new () }, sizeof (Job));

  if (handle != NULL)
    {
      meiro_job_cancel (handle);
      *handle = g_object_ref (job->cancellable);
    }
  if (type->delays_exit)
    g_application_hold (job->held = g_application_get_default ());
  if (type->is_low_priority)
    start_own_thread (job);
  else
    {
      g_autoptr (GTask) task = g_task_new (NULL, NULL, on_pool_done, job);

      g_task_set_task_data (task, job, NULL);
      g_task_run_in_thread (task, run_in_pool);
    }
  return job->data;
}

void
meiro_job_cancel (GCancellable **handle)
{
  g_cancellable_cancel (*handle);
  g_clear_object (handle);
}
