#include "app/play/replay-view.h"

#include "app/files/file-filters.h"
#include "app/files/file-naming.h"
#include "app/files/recent.h"
#include "app/play/transport.h"
#include "app/play/view/screen.h"
#include "core/base/job.h"
#include "core/engine/replay/replay-file.h"
#include "core/formats/io/file.h"
#include "core/formats/native/replay-text.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/toast.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

/* Five seconds. */
#define JUMP_TICKS 303

struct _MeiroReplayView
{
  GtkBox parent_instance;
  const MeiroServices *services;

  MeiroPlayback *playback;
  MeiroScreen *screen;
  MeiroTransport *transport;
  gboolean paused;
};

G_DEFINE_FINAL_TYPE (MeiroReplayView, meiro_replay_view, GTK_TYPE_BOX)

static guint left_signal;

static int
position_of (MeiroReplayView *self)
{
  return meiro_playback_get_position (self->playback);
}

static gboolean
is_at_end (MeiroReplayView *self)
{
  return position_of (self) == meiro_playback_get_length (self->playback);
}

static void
update (MeiroReplayView *self)
{
  meiro_screen_set_running (self->screen, !self->paused);
  meiro_transport_show (self->transport, meiro_playback_get_match (self->playback)->session->game, 0,
                        position_of (self), meiro_playback_get_length (self->playback), self->paused);
}

static void
on_tick (MeiroReplayView *self)
{
  const MeiroMatch *match = meiro_playback_get_match (self->playback);
  MeiroEvents events;

  meiro_playback_step (self->playback, &events);
  meiro_screen_sound_tick (self->screen, &events);
  self->paused = is_at_end (self)
                 && (match->stage == MEIRO_STAGE_PLAYING || match->stage_ticks >= MEIRO_LAST_MOVING_TICK);
  update (self);
}

static void
seek (MeiroReplayView *self, int position)
{
  meiro_playback_seek (self->playback, position);
  update (self);
}

/* Returns whether the control was handled. */
static gboolean
press (MeiroReplayView *self, MeiroControl control)
{
  int jump = meiro_playback_get_match (self->playback)->session->rules->turns != NULL ? 1 : JUMP_TICKS;

  switch (control)
    {
    case MEIRO_CONTROL_LOOK:
      meiro_screen_switch_look (self->screen);
      return TRUE;
    case MEIRO_CONTROL_ACTION:
    case MEIRO_CONTROL_PAUSE:
      self->paused = !self->paused;
      if (!self->paused && is_at_end (self))
        meiro_playback_seek (self->playback, 0);
      update (self);
      return TRUE;
    case MEIRO_CONTROL_STEP_BACK:
    case MEIRO_CONTROL_STEP_ON:
      self->paused = TRUE;
      seek (self, position_of (self) + (control == MEIRO_CONTROL_STEP_ON ? 1 : -1));
      return TRUE;
    case MEIRO_CONTROL_LEFT:
    case MEIRO_CONTROL_REWIND:
    case MEIRO_CONTROL_RIGHT:
      seek (self, position_of (self) + (control == MEIRO_CONTROL_RIGHT ? jump : -jump));
      return TRUE;
    case MEIRO_CONTROL_LEAVE:
      g_signal_emit (self, left_signal, 0);
      return TRUE;
    default:
      return FALSE;
    }
}

static gboolean
on_key_pressed (MeiroReplayView *self, guint key, guint code, GdkModifierType modifiers)
{
  /* Enter is left for the buttons. */
  return !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) && key != GDK_KEY_Return
         && press (self, meiro_controls_find_command (self->services->preferences, key, code));
}

static void
on_control (MeiroReplayView *self, MeiroControl control, guint code, gboolean pressed)
{
  if (pressed && meiro_widget_is_in_use (self))
    press (self, control);
}

typedef struct
{
  GPtrArray *replay;
  char *path;
  GtkWidget *overlay; /* Weak. Shows the result, since the view may be closed before the save ends. */
  GError *error;
} Job;

static void
save_in_thread (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  meiro_replay_save (job->replay, job->path, &job->error);
}

static void
on_saved (gpointer data)
{
  Job *job = data;

  if (job->overlay != NULL)
    meiro_widget_toast (job->overlay, job->error == NULL ? _ ("The replay is saved.") : job->error->message);
}

static void
job_clear (gpointer data)
{
  Job *job = data;

  g_clear_weak_pointer (&job->overlay);
  g_ptr_array_unref (job->replay);
  g_free (job->path);
  g_clear_error (&job->error);
}

static const MeiroJobType save_job = { sizeof (Job), save_in_thread, on_saved, job_clear,
                                       .delays_exit = TRUE };

static void
on_path_confirmed (char **paths, gpointer data)
{
  g_autoptr (MeiroReplayView) self = data;

  if (paths == NULL)
    return;

  GPtrArray *replay = g_ptr_array_ref ((GPtrArray *) meiro_playback_get_replay (self->playback));
  Job *job = meiro_job_start (&save_job, &(Job){ replay, g_strdup (paths[0]) }, NULL);

  g_set_weak_pointer (&job->overlay, gtk_widget_get_ancestor (data, ADW_TYPE_TOAST_OVERLAY));
}

/* Only the extension distinguishes a replay from a level. */
static void
on_path_chosen (char **paths, gpointer self)
{
  if (paths == NULL || gtk_widget_get_root (self) == NULL)
    {
      on_path_confirmed (paths, self);
      return;
    }

  g_autofree char *path = meiro_file_has_extension (paths[0], MEIRO_REPLAY_EXTENSION)
                              ? g_strdup (paths[0])
                              : meiro_complete_path (self, paths[0], MEIRO_REPLAY_EXTENSION);

  if (path != NULL)
    meiro_confirm_path (self, paths[0], path, on_path_confirmed, self);
  else
    on_path_confirmed (NULL, self);
}

static void
on_save (MeiroReplayView *self)
{
  g_autoptr (GListModel) filters = meiro_filters_for_replays ();
  g_autofree char *folder = meiro_recent_get_folder (self->services->preferences);
  g_autofree char *name = g_strconcat (_ ("Untitled"), MEIRO_REPLAY_EXTENSION, NULL);

  meiro_compat_choose_to_save (GTK_WIDGET (self), _ ("Save Replay"), filters, folder, name, on_path_chosen,
                               g_object_ref (self));
}

static gboolean
meiro_replay_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MEIRO_REPLAY_VIEW (widget)->screen));
}

static void
meiro_replay_view_finalize (GObject *object)
{
  meiro_playback_free (MEIRO_REPLAY_VIEW (object)->playback);
  G_OBJECT_CLASS (meiro_replay_view_parent_class)->finalize (object);
}

static void
meiro_replay_view_class_init (MeiroReplayViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_replay_view_finalize;
  GTK_WIDGET_CLASS (class)->grab_focus = meiro_replay_view_grab_focus;
  left_signal =
      g_signal_new ("left", MEIRO_TYPE_REPLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_replay_view_init (MeiroReplayView *self)
{
}

static void
build (MeiroReplayView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkWidget *save = meiro_icon_button_new ("document-save-symbolic", _ ("Save Replay"));

  self->screen = meiro_screen_new (self->services->preferences, self->services->speaker);
  self->transport = meiro_transport_new ();
  gtk_widget_set_focusable (GTK_WIDGET (self->screen), TRUE);
  meiro_widget_set_label (self->screen, _ ("Replay"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->screen));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->transport));
  meiro_transport_add_button (self->transport, save);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (save, "clicked", G_CALLBACK (on_save), self);
  g_signal_connect_swapped (self->screen, "tick", G_CALLBACK (on_tick), self);
  g_signal_connect_swapped (self->transport, "control", G_CALLBACK (on_control), self);
  g_signal_connect_swapped (self->transport, "seek", G_CALLBACK (seek), self);
  g_signal_connect_swapped (self->transport, "speed-changed", G_CALLBACK (meiro_screen_set_speed),
                            self->screen);
  meiro_gamepads_listen (self->services->gamepads, G_CALLBACK (on_control), self);
}

MeiroReplayView *
meiro_replay_view_new (MeiroPlayback *playback, const MeiroServices *services)
{
  MeiroReplayView *self =
      g_object_new (MEIRO_TYPE_REPLAY_VIEW, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->services = services;
  build (self);
  self->playback = playback;
  meiro_screen_set_match (self->screen, meiro_playback_get_match (playback));
  meiro_screen_edit_captions (self->screen)->footer = _ ("REPLAY");
  update (self);
  return self;
}

const MeiroPlayback *
meiro_replay_view_get_playback (MeiroReplayView *self)
{
  return self->playback;
}
