#include "app/play/loading.h"

#include "core/base/error.h"
#include "core/engine/replay/replay-file.h"
#include "core/formats/io/file.h"
#include "core/level/game-module.h"
#include "editor/toolkit/toast.h"

typedef struct Job Job;

struct Job
{
  gpointer (*work) (Job *job, GCancellable *cancellable, GError **error);
  GDestroyNotify free_result;
  void (*callback) (gpointer owner, gpointer result);
  char *path;
  GBytes *bytes;
  MeiroLevel *level;
  MeiroStartOptions options;
  MeiroGenerateRequest request;
  GWeakRef owner; /* Weak, or a widget could be finalized on the worker's thread. */
};

static void
job_free (gpointer data)
{
  Job *job = data;

  g_free (job->path);
  g_clear_pointer (&job->bytes, g_bytes_unref);
  g_clear_pointer (&job->level, meiro_level_free);
  g_weak_ref_clear (&job->owner);
  g_free (job);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  gpointer result = job->work (job, cancellable, &error);

  meiro_error_apply_advice (error, MEIRO_ADVICE_FOR_WINDOW);
  if (result != NULL)
    g_task_return_pointer (task, result, job->free_result);
  else
    g_task_return_error (task, error);
}

static void
on_done (GObject *source, GAsyncResult *task, gpointer data)
{
  Job *job = data;
  g_autoptr (GtkWidget) owner = g_weak_ref_get (&job->owner);
  g_autoptr (GError) error = NULL;

  if (owner == NULL || gtk_widget_get_root (owner) == NULL)
    return;

  gpointer result = g_task_propagate_pointer (G_TASK (task), &error);

  if (result != NULL)
    job->callback (owner, result);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    meiro_widget_toast (owner, error->message);
}

static GCancellable *
start (GtkWidget *owner, Job plan)
{
  GCancellable *cancellable = g_cancellable_new ();
  Job *job = g_memdup2 (&plan, sizeof plan);
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_done, job);

  g_weak_ref_init (&job->owner, owner);
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, work_in_thread);
  return cancellable;
}

static gpointer
make_session (Job *job, GCancellable *cancellable, GError **error)
{
  return meiro_session_new (meiro_game_of (job->level), job->level, &job->options, error);
}

GCancellable *
meiro_load_session (GtkWidget *owner, const MeiroLevel *level, const MeiroStartOptions *options,
                    void (*callback) (gpointer owner, MeiroSession *session))
{
  return start (owner, (Job){ make_session, (GDestroyNotify) meiro_session_free, (gpointer) callback,
                              .level = meiro_level_copy (level), .options = *options });
}

static gpointer
make_pack (Job *job, GCancellable *cancellable, GError **error)
{
  return meiro_pack_read (job->path, error);
}

GCancellable *
meiro_load_pack (GtkWidget *owner, const char *path, void (*callback) (gpointer owner, MeiroPack *pack))
{
  return start (owner,
                (Job){ make_pack, (GDestroyNotify) meiro_pack_free, (gpointer) callback, g_strdup (path) });
}

static gpointer
make_playback (Job *job, GCancellable *cancellable, GError **error)
{
  if (job->bytes == NULL)
    job->bytes = meiro_file_read (job->path, error);

  g_autoptr (GPtrArray) replay =
      job->bytes != NULL ? meiro_replay_read (&(MeiroSource){ job->path, job->bytes }, error) : NULL;

  if (replay == NULL)
    return NULL;

  MeiroPlayback *playback = meiro_playback_new (meiro_game_of (((MeiroSegment *) replay->pdata[0])->level),
                                                replay, cancellable, error);

  if (playback == NULL)
    meiro_file_prefix_error (error, job->path);
  return playback;
}

GCancellable *
meiro_load_playback (GtkWidget *owner, const char *path, GBytes *bytes,
                     void (*callback) (gpointer owner, MeiroPlayback *playback))
{
  return start (owner, (Job){ make_playback, (GDestroyNotify) meiro_playback_free, (gpointer) callback,
                              g_strdup (path), bytes != NULL ? g_bytes_ref (bytes) : NULL });
}

static gpointer
make_invention (Job *job, GCancellable *cancellable, GError **error)
{
  MeiroLevel *level = meiro_generate (&job->request, cancellable);

  if (level == NULL)
    g_cancellable_set_error_if_cancelled (cancellable, error);
  return level;
}

GCancellable *
meiro_load_invention (GtkWidget *owner, const MeiroGenerateRequest *request,
                      void (*callback) (gpointer owner, MeiroLevel *level))
{
  return start (owner, (Job){ make_invention, (GDestroyNotify) meiro_level_free, (gpointer) callback,
                              .request = *request });
}

static gpointer
make_fresh_pack (Job *job, GCancellable *cancellable, GError **error)
{
  MeiroPack *pack = meiro_generate_pack (job->request.game, job->request.seed, cancellable);

  if (pack == NULL)
    g_cancellable_set_error_if_cancelled (cancellable, error);
  return pack;
}

GCancellable *
meiro_load_fresh_pack (GtkWidget *owner, const MeiroGameModule *game,
                       void (*callback) (gpointer owner, MeiroPack *pack))
{
  return start (owner, (Job){ make_fresh_pack, (GDestroyNotify) meiro_pack_free, (gpointer) callback,
                              .request = { game, .seed = g_random_int_range (1, MEIRO_MOST_DRAWN_SEED) } });
}
