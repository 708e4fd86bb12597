#include "app/arcade/scorekeeper.h"

#include "core/base/job.h"
#include "core/engine/replay/scores.h"

typedef struct
{
  GtkWidget *owner;
  GPtrArray *replay; /* NULL if there is no score. */
  char *name;
  MeiroScoreKeptFunc callback;
  MeiroKeptScore kept;
  int game; /* n_games_ended when the job was started. */
} Job;

/* Serialises the writes, since a score's rank depends on the earlier ones. */
static GMutex write_mutex;
static char *unfinished_path; /* Guarded by the mutex. */
static int n_games_ended;

static void
replace_unfinished (char *path)
{
  if (unfinished_path != NULL)
    meiro_score_remove (unfinished_path);
  g_free (unfinished_path);
  unfinished_path = path;
}

static void
keep_unfinished_in_thread (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  g_mutex_lock (&write_mutex);

  char *path = job->game == g_atomic_int_get (&n_games_ended)
                   ? meiro_scores_add_unfinished (job->kept.table, job->replay)
                   : NULL;

  if (path != NULL)
    {
      meiro_score_set_name (path, job->name, NULL);
      replace_unfinished (path);
    }
  g_mutex_unlock (&write_mutex);
}

static void
name_score (Job *job)
{
  g_autoptr (GPtrArray) scores = meiro_scores_list (job->kept.table);

  if ((guint) job->kept.place >= scores->len)
    return;
  job->kept.path = g_strdup (((MeiroScore *) scores->pdata[job->kept.place])->path);
  meiro_score_set_name (job->kept.path, job->name, &job->kept.error);
}

static void
keep_in_thread (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  g_mutex_lock (&write_mutex);
  replace_unfinished (NULL);
  if (job->replay != NULL
      && meiro_scores_add (job->kept.table, job->replay, &job->kept.place, &job->kept.error))
    name_score (job);
  g_mutex_unlock (&write_mutex);
}

static void
on_kept (gpointer data)
{
  Job *job = data;

  if (job->callback != NULL && gtk_widget_get_root (job->owner) != NULL)
    job->callback (job->owner, &job->kept);
}

static void
job_clear (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->replay, g_ptr_array_unref);
  g_free (job->name);
  g_free (job->kept.path);
  g_free (job->kept.table);
  g_clear_error (&job->kept.error);
  g_object_unref (job->owner);
}

static void
start (const MeiroJobType *type, GtkWidget *owner, const MeiroPack *pack, GPtrArray *replay,
       GSettings *preferences, MeiroScoreKeptFunc callback)
{
  const MeiroSegment *last = replay->pdata[replay->len - 1];
  Job job = { g_object_ref (owner),
              g_ptr_array_ref (replay),
              g_settings_get_string (preferences, "player-name"),
              callback,
              { meiro_pack_identify (pack), last->score },
              g_atomic_int_get (&n_games_ended) };

  meiro_job_start (type, &job, NULL);
}

static const MeiroJobType ending_job = { sizeof (Job), keep_in_thread, on_kept, job_clear,
                                         .delays_exit = TRUE };

void
meiro_keep_score (GtkWidget *owner, const MeiroPack *pack, GPtrArray *replay, GSettings *preferences,
                  MeiroScoreKeptFunc callback)
{
  g_atomic_int_inc (&n_games_ended);
  start (&ending_job, owner, pack, replay, preferences, callback);
}

void
meiro_keep_unfinished_score (GtkWidget *owner, const MeiroPack *pack, GPtrArray *replay,
                             GSettings *preferences)
{
  static const MeiroJobType type = { sizeof (Job), keep_unfinished_in_thread, on_kept, job_clear,
                                     .delays_exit = TRUE };

  start (&type, owner, pack, replay, preferences, NULL);
}

void
meiro_drop_unfinished_score (GtkWidget *owner)
{
  g_atomic_int_inc (&n_games_ended);
  meiro_job_start (&ending_job, &(Job){ g_object_ref (owner) }, NULL);
}
