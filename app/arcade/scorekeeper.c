#include "app/arcade/scorekeeper.h"

#include "core/base/job.h"
#include "core/engine/replay/scores.h"

#include <glib/gstdio.h>

typedef struct
{
  GPtrArray *replay;
  MeiroScoreKeptFunc callback;
  MeiroKeptScore kept;
  int game; /* Counted from the start. */
} Job;

/* A game's place depends on those before it. */
static GMutex writing;
static char *unfinished_path; /* Guarded by that. */
static int n_games_ended;

static void
replace_unfinished (char *path)
{
  if (unfinished_path != NULL)
    g_remove (unfinished_path);
  g_free (unfinished_path);
  unfinished_path = path;
}

static void
keep_unfinished_in_thread (GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  g_mutex_lock (&writing);

  char *path = job->game == g_atomic_int_get (&n_games_ended)
                   ? meiro_scores_add_unfinished (job->kept.table, job->replay)
                   : NULL;

  if (path != NULL)
    replace_unfinished (path);
  g_mutex_unlock (&writing);
  g_task_return_boolean (task, TRUE);
}

static void
keep_in_thread (GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  g_mutex_lock (&writing);
  replace_unfinished (NULL);
  meiro_scores_add (job->kept.table, job->replay, &job->kept.place, &job->kept.error);
  g_mutex_unlock (&writing);
  g_task_return_boolean (task, TRUE);
}

static void
on_kept (GObject *owner, GAsyncResult *result, gpointer data)
{
  g_autofree Job *job = data;

  if (job->callback != NULL && gtk_widget_get_root (GTK_WIDGET (owner)) != NULL)
    job->callback (owner, &job->kept);
  g_ptr_array_unref (job->replay);
  g_free (job->kept.table);
  g_clear_error (&job->kept.error);
}

static Job *
job_new (const MeiroPack *pack, GPtrArray *replay, MeiroScoreKeptFunc callback)
{
  const MeiroSegment *last = replay->pdata[replay->len - 1];
  Job job = { g_ptr_array_ref (replay),
              callback,
              { meiro_pack_identify (pack), last->score },
              g_atomic_int_get (&n_games_ended) };

  return g_memdup2 (&job, sizeof job);
}

void
meiro_keep_score (GtkWidget *owner, const MeiroPack *pack, GPtrArray *replay, MeiroScoreKeptFunc callback)
{
  g_atomic_int_inc (&n_games_ended);
  meiro_job_run_to_end (owner, keep_in_thread, job_new (pack, replay, callback), on_kept);
}

void
meiro_keep_unfinished_score (GtkWidget *owner, const MeiroPack *pack, GPtrArray *replay)
{
  meiro_job_run_to_end (owner, keep_unfinished_in_thread, job_new (pack, replay, NULL), on_kept);
}
