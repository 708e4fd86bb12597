#include "app/play/replay-saving.h"

#include "app/files/file-naming.h"
#include "core/base/error.h"
#include "core/base/job.h"
#include "core/engine/replay/replay-file.h"
#include "core/formats/level-detection.h"
#include "core/formats/native/replay-text.h"
#include "editor/toolkit/toast.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  MeiroClip clip; /* For a replay, only that is set. */
  gboolean is_gif;
  GtkWidget *overlay; /* Shows the result, since the view may be closed before the save ends. */
  char *path;
  AdwToast *progress; /* Or NULL. */
  GError *error;
} Job;

static void
save_in_thread (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  if (!job->is_gif)
    meiro_replay_save (job->clip.replay, job->path, &job->error);
  else if (meiro_file_holds_level (job->path, NULL))
    g_set_error_literal (&job->error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
                         _ ("That file is a level. Give the picture another name."));
  else
    meiro_clip_save (&job->clip, job->path, cancellable, &job->error);
}

static void
on_saved (gpointer data)
{
  Job *job = data;

  if (gtk_widget_get_root (job->overlay) != NULL)
    meiro_widget_toast (job->overlay, job->error != NULL ? job->error->message
                                      : job->is_gif      ? _ ("The GIF is saved.")
                                                         : _ ("The replay is saved."));
}

static void
job_clear (gpointer data)
{
  Job *job = data;

  if (job->progress != NULL && gtk_widget_get_root (job->overlay) != NULL)
    adw_toast_dismiss (job->progress);
  g_clear_weak_pointer (&job->progress);
  meiro_clip_clear (&job->clip);
  g_object_unref (job->overlay);
  g_free (job->path);
  g_clear_error (&job->error);
}

static void
on_path_chosen (char **paths, gpointer data)
{
  static const MeiroJobType type = { sizeof (Job), save_in_thread, on_saved, job_clear, .delays_exit = TRUE };
  g_autofree Job *request = data;
  g_autoptr (GCancellable) handle = NULL;

  if (paths == NULL)
    {
      job_clear (request);
      return;
    }
  request->path = g_strdup (paths[0]);

  Job *job = meiro_job_start (&type, request, &handle);

  if (job->is_gif)
    g_set_weak_pointer (&job->progress,
                        meiro_widget_toast_with_button (job->overlay, _ ("Making the GIF…"), _ ("_Cancel")));
  if (job->progress == NULL)
    return;
  adw_toast_set_timeout (job->progress, 0);
  g_signal_connect_data (job->progress, "button-clicked", G_CALLBACK (g_cancellable_cancel),
                         g_object_ref (handle), (GClosureNotify) (GCallback) g_object_unref,
                         G_CONNECT_SWAPPED);
}

static void
ask (GtkWidget *parent, GSettings *preferences, MeiroClip clip, gboolean is_gif)
{
  Job job = { clip, is_gif, g_object_ref (gtk_widget_get_ancestor (parent, ADW_TYPE_TOAST_OVERLAY)) };

  meiro_choose_path_with_extension (
      parent, preferences, is_gif ? _ ("Save as a GIF") : _ ("Save Replay"), is_gif ? "GIF" : _ ("Replay"),
      is_gif ? MEIRO_GIF_EXTENSION : MEIRO_REPLAY_EXTENSION, on_path_chosen, g_memdup2 (&job, sizeof job));
}

void
meiro_ask_to_save_replay (GtkWidget *parent, GSettings *preferences, const GPtrArray *replay)
{
  ask (parent, preferences, (MeiroClip){ g_ptr_array_ref ((GPtrArray *) replay) }, FALSE);
}

void
meiro_ask_to_save_clip (GtkWidget *parent, GSettings *preferences, MeiroClip clip)
{
  ask (parent, preferences, clip, TRUE);
}

GtkWidget *
meiro_gif_button_new (const char *label)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", "GIF", "has-frame", FALSE, "focus-on-click",
                                    FALSE, "tooltip-text", label, NULL);

  meiro_widget_set_label (button, label);
  return button;
}
