#include "app/play/loading.h"

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/engine/pack-reading.h"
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
  GtkWidget *owner;
  gpointer result;
  GError *error;
};

static void
job_clear (gpointer data)
{
  Job *job = data;

  g_free (job->path);
  g_clear_pointer (&job->bytes, g_bytes_unref);
  g_clear_pointer (&job->level, meiro_level_free);
  g_clear_pointer (&job->result, job->free_result);
  g_clear_error (&job->error);
}

static void
work_in_thread (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->result = job->work (job, cancellable, &job->error);
  meiro_error_apply_advice (job->error, MEIRO_ADVICE_FOR_WINDOW);
}

static void
on_done (gpointer data)
{
  Job *job = data;

  if (gtk_widget_get_root (job->owner) == NULL)
    return;
  if (job->result != NULL)
    job->callback (job->owner, g_steal_pointer (&job->result));
  else
    meiro_widget_toast (job->owner, job->error->message);
}

static GCancellable *
start (GtkWidget *owner, Job job)
{
  static const MeiroJobType type = { sizeof (Job), work_in_thread, on_done, job_clear };
  GCancellable *handle = NULL;

  job.owner = owner;
  meiro_job_start (&type, &job, &handle);
  return handle;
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
make_level (Job *job, GCancellable *cancellable, GError **error)
{
  return meiro_generate (&job->request, cancellable);
}

GCancellable *
meiro_load_generated_level (GtkWidget *owner, const MeiroGenerateRequest *request,
                            void (*callback) (gpointer owner, MeiroLevel *level))
{
  return start (owner, (Job){ make_level, (GDestroyNotify) meiro_level_free, (gpointer) callback,
                              .request = *request });
}

static gpointer
make_fresh_pack (Job *job, GCancellable *cancellable, GError **error)
{
  return meiro_generate_pack (job->request.game, job->request.seed, cancellable);
}

GCancellable *
meiro_load_fresh_pack (GtkWidget *owner, const MeiroGameModule *game,
                       void (*callback) (gpointer owner, MeiroPack *pack))
{
  return start (owner, (Job){ make_fresh_pack, (GDestroyNotify) meiro_pack_free, (gpointer) callback,
                              .request = { game, .seed = g_random_int_range (1, MEIRO_MAX_DRAWN_SEED) } });
}
