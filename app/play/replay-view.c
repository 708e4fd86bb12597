#include "app/play/replay-view.h"

#include "app/play/replay-saving.h"
#include "app/play/transport.h"
#include "app/play/view/screen.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

/* Five seconds. */
#define JUMP_TICKS 303

#define LONGEST_GIF_SECONDS 120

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

static void
on_save (MeiroReplayView *self)
{
  meiro_ask_to_save_replay (GTK_WIDGET (self), self->services->preferences,
                            meiro_playback_get_replay (self->playback));
}

/* All of it, unless it is long. */
static void
on_save_gif (MeiroReplayView *self)
{
  int length = meiro_playback_get_length (self->playback);
  int longest = (int) (LONGEST_GIF_SECONDS * G_TIME_SPAN_SECOND / MEIRO_TICK_MICROSECONDS)
                / meiro_game_shown_ticks (meiro_playback_get_match (self->playback)->session->game);
  int from = MAX (MIN (position_of (self), length - longest), 0);

  self->paused = TRUE;
  update (self);
  meiro_ask_to_save_clip (
      GTK_WIDGET (self), self->services->preferences,
      (MeiroClip){ g_ptr_array_ref ((GPtrArray *) meiro_playback_get_replay (self->playback)), from,
                   from + longest, MEIRO_MAX_GIF_SECONDS });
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
  GtkWidget *gif = meiro_gif_button_new (_ ("Save as a GIF: All of It, or Two Minutes from Here"));

  self->screen = meiro_screen_new (self->services->preferences, self->services->speaker);
  self->transport = meiro_transport_new ();
  gtk_widget_set_focusable (GTK_WIDGET (self->screen), TRUE);
  meiro_widget_set_label (self->screen, _ ("Replay"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->screen));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->transport));
  meiro_transport_add_button (self->transport, save);
  meiro_transport_add_button (self->transport, gif);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (gif, "clicked", G_CALLBACK (on_save_gif), self);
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
