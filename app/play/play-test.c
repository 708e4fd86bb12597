#include "app/play/play-test.h"

#include "app/play/paused-game.h"
#include "app/play/replay-saving.h"
#include "app/play/rewinder.h"
#include "core/level/settings.h"
#include "editor/toolkit/toast.h"

#include <glib/gi18n.h>

#define GIF_SECONDS 10

struct _MeiroPlayTest
{
  GObject parent_instance;
  GSettings *preferences;

  MeiroEditor *editor;
  MeiroInspector *inspector;
  MeiroPlayView *view;
  MeiroTransport *transport;
  GtkEventController *keys;
  MeiroMatch *match; /* Owned by the view. */
  MeiroJournal *journal;
  const MeiroEventKind *breakpoint; /* The event that paused the game. */
  MeiroPausedGame *paused_game;
  gboolean hint_shows_over;
  gboolean restore_fit; /* A pause zoomed the fitted canvas, so fit it again at the end. */
  MeiroRewinder rewinder;
};

G_DEFINE_FINAL_TYPE (MeiroPlayTest, meiro_play_test, G_TYPE_OBJECT)

static guint left_signal;
static guint won_signal;

static MeiroScreen *
screen_of (MeiroPlayTest *self)
{
  return meiro_play_view_get_screen (self->view);
}

static gboolean
is_paused (MeiroPlayTest *self)
{
  return meiro_play_view_is_paused (self->view);
}

static gboolean
is_over (MeiroPlayTest *self)
{
  return self->match->stage == MEIRO_STAGE_OVER || meiro_match_is_won (self->match);
}

static int
now (MeiroPlayTest *self)
{
  return meiro_session_status (self->match->session).tick;
}

static char *
hint_of (MeiroPlayTest *self)
{
  g_autofree char *pause = meiro_controls_name (self->preferences, MEIRO_CONTROL_PAUSE);
  g_autofree char *rewind = meiro_controls_name (self->preferences, MEIRO_CONTROL_REWIND);

  /* Translators: each %s is a key, but for the first of a breakpoint's, which is an event. */
  if (!is_paused (self) && is_over (self))
    return g_strdup_printf (_ ("Hold %s to rewind · F5 restarts · Esc leaves"), rewind);
  if (!is_paused (self))
    return g_strdup_printf (_ ("%s pauses · Hold %s to rewind · F5 restarts · Esc leaves"), pause, rewind);
  if (self->breakpoint != NULL)
    return g_strdup_printf (_ ("Paused on “%s”. Paint if you like, and %s goes on"),
                            _ (self->breakpoint->label), pause);
  return g_strdup_printf (_ ("Paused. Paint if you like, and %s goes on"), pause);
}

static void
update_editor (MeiroPlayTest *self)
{
  MeiroGameOverlay game_overlay = meiro_paused_game_get_overlay (self->paused_game);
  g_autofree char *hint = hint_of (self);

  self->hint_shows_over = is_over (self);
  meiro_editor_show_canvas (self->editor, is_paused (self) ? &game_overlay : NULL, hint);
}

static void
show_time (MeiroPlayTest *self)
{
  if (!is_paused (self) && is_over (self) != self->hint_shows_over)
    update_editor (self);
  meiro_transport_show (self->transport, self->match->session->game,
                        meiro_timeline_get_first (self->match->timeline), now (self),
                        meiro_timeline_get_last (self->match->timeline), is_paused (self));
  meiro_inspector_show (self->inspector, self->journal, self->match->session);
  gtk_widget_queue_draw (GTK_WIDGET (screen_of (self)));
  gtk_widget_queue_draw (GTK_WIDGET (meiro_editor_get_canvas (self->editor)));
}

static void
reveal_player (MeiroPlayTest *self)
{
  const MeiroSession *session = self->match->session;

  if (is_paused (self))
    meiro_canvas_reveal (
        meiro_editor_get_canvas (self->editor),
        meiro_level_clamp (session->level,
                           session->rules->locate_player (session->setup, session->state).cell));
}

/* A level that scrolls in play keeps the same zoom when it is paused. */
static void
keep_zoom (MeiroPlayTest *self, MeiroCanvas *canvas)
{
  MeiroViewport zoomed;

  if (!meiro_screen_get_close_view (screen_of (self), &zoomed))
    return;
  self->restore_fit |= meiro_canvas_is_fitted (canvas);
  meiro_canvas_zoom (canvas, zoomed.scale / meiro_canvas_get_viewport (canvas).scale, NULL);

  MeiroVector origin = meiro_canvas_get_viewport (canvas).origin;
  /* In a narrow window the side panels come back with the canvas. */
  int narrowing =
      gtk_widget_get_width (GTK_WIDGET (screen_of (self))) - gtk_widget_get_width (GTK_WIDGET (canvas));

  meiro_canvas_pan (canvas, zoomed.origin.x - narrowing / 2.0 - origin.x, zoomed.origin.y - origin.y);
}

static void
on_pause_changed (MeiroPlayTest *self)
{
  MeiroCanvas *canvas = meiro_editor_get_canvas (self->editor);

  if (is_paused (self))
    keep_zoom (self, canvas);

  MeiroViewport viewport = meiro_canvas_get_viewport (canvas);

  meiro_screen_set_viewport (screen_of (self), meiro_canvas_is_fitted (canvas) ? NULL : &viewport);
  update_editor (self);
  self->breakpoint = NULL;
  reveal_player (self);
  show_time (self);
}

/* Applies the edits to the match. If the level is unplayable, the editor says why and the game stays
 * paused. */
static gboolean
on_resuming (MeiroPlayTest *self)
{
  MeiroToolState *tools = meiro_editor_get_tool_state (self->editor);
  g_autoptr (GError) error = NULL;

  if (!meiro_editor_confirm_playable (self->editor))
    return GDK_EVENT_STOP;

  const MeiroLevel *level = meiro_document_get_committed (meiro_tool_state_get_document (tools));

  if (meiro_level_equal (level, self->match->session->level))
    return GDK_EVENT_PROPAGATE;

  MeiroAlignment alignment = meiro_align (self->match->session->level, level);

  if (meiro_match_carry_over (self->match, level, &error))
    meiro_journal_carry_over (self->journal, now (self), &alignment);
  else
    meiro_widget_toast (self->editor, error->message);
  return error != NULL;
}

static void
on_stepped (MeiroPlayTest *self, const MeiroEvents *events)
{
  self->breakpoint = meiro_inspector_find_breakpoint (self->inspector, events);
  if ((self->match->stage == MEIRO_STAGE_PLAYING && self->match->turn_age == 0) || events->length > 0)
    meiro_journal_record (self->match->session, events, self->journal);
  if (self->breakpoint != NULL)
    meiro_play_view_set_paused (self->view, TRUE);
  show_time (self);
}

static void
seek (MeiroPlayTest *self, int tick)
{
  meiro_match_seek (self->match, tick);
  meiro_play_view_set_paused (self->view, TRUE);
  reveal_player (self);
  show_time (self);
}

/* With no edit and no direction held, a step replays the recorded tick. */
static void
step_forward (MeiroPlayTest *self)
{
  meiro_play_view_set_paused (self->view, TRUE);
  if (on_resuming (self))
    return;
  if (now (self) < meiro_timeline_get_last (self->match->timeline)
      && !meiro_play_view_holds_direction (self->view))
    {
      seek (self, now (self) + 1);
      return;
    }
  meiro_match_seek (self->match, now (self));
  meiro_play_view_step (self->view);
}

static void
on_rewound (gpointer self)
{
  reveal_player (self);
  show_time (self);
}

/* Handles the time controls, which the view passes on. */
static void
on_control (MeiroPlayTest *self, MeiroControl control, guint code, gboolean pressed)
{
  if (control == MEIRO_CONTROL_REWIND)
    meiro_rewinder_set_held (&self->rewinder, pressed);
  else if (pressed && control == MEIRO_CONTROL_STEP_BACK)
    seek (self, now (self) - 1);
  else if (pressed && control == MEIRO_CONTROL_STEP_ON)
    step_forward (self);
}

/* While paused the editor has the focus, but the game still gets its time controls. Both get the arrows. */
static gboolean
on_key_pressed (MeiroPlayTest *self, guint key, guint code, GdkModifierType modifiers)
{
  MeiroControl control = meiro_controls_find_command (self->preferences, key, code);
  MeiroToolState *tools = meiro_editor_get_tool_state (self->editor);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self->editor)));
  gboolean has_gesture =
      meiro_tool_state_is_pressed (tools) || !meiro_rect_is_empty (meiro_tool_state_get_selected (tools));

  if (!is_paused (self) || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) || GTK_IS_EDITABLE (focus)
      || GTK_IS_TEXT_VIEW (focus)
      || (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL)
      || (control == MEIRO_CONTROL_LEAVE && has_gesture) || control == MEIRO_CONTROL_ACTION
      || control == MEIRO_CONTROL_LOOK)
    return GDK_EVENT_PROPAGATE;
  return meiro_play_view_press (self->view, control, code) && (key < GDK_KEY_Left || key > GDK_KEY_Down);
}

static void
on_key_released (MeiroPlayTest *self, guint key, guint code)
{
  meiro_play_view_release (self->view, meiro_controls_find_command (self->preferences, key, code), code);
}

static void
on_left (MeiroPlayTest *self)
{
  g_signal_emit (self, left_signal, 0);
}

static void
on_won (MeiroPlayTest *self)
{
  g_signal_emit (self, won_signal, 0);
}

/* The next level may yet be edited, so each level of a pack is a match of its own. */
static void
follow_pack (MeiroPlayTest *self)
{
  MeiroDocument *document = meiro_tool_state_get_document (meiro_editor_get_tool_state (self->editor));

  if (meiro_document_get_pack (document) == NULL)
    return;
  self->match->ends = TRUE;
  self->match->position = (int) meiro_document_get_index (document) + 1;
  meiro_play_view_introduce_level (self->view, meiro_document_get_pack (document)->entries->len);
  g_signal_connect_swapped (self->view, "won", G_CALLBACK (on_won), self);
}

/* It goes back no further than the last edit, and starts from a snapshot, since what came before was played
 * in another level. */
static void
on_save_gif (MeiroPlayTest *self)
{
  const MeiroSession *session = self->match->session;
  int to = now (self);
  int n_ticks = (int) (GIF_SECONDS * G_TIME_SPAN_SECOND / MEIRO_TICK_MICROSECONDS)
                / meiro_game_shown_ticks (session->game);
  MeiroClip clip = { meiro_replay_new (), .to = to, .max_seconds = MEIRO_MAX_GIF_SECONDS };

  seek (self, to - n_ticks);
  clip.from = now (self);
  clip.first_state = g_bytes_new (session->state, session->state_size);
  seek (self, to);
  meiro_replay_add (clip.replay, session);
  meiro_ask_to_save_clip (GTK_WIDGET (self->editor), self->preferences, clip);
}

static void
apply_debug_flags (MeiroPlayTest *self)
{
  meiro_screen_set_debug_flags (screen_of (self), meiro_inspector_get_debug_flags (self->preferences));
  show_time (self);
}

static void
meiro_play_test_dispose (GObject *object)
{
  MeiroPlayTest *self = MEIRO_PLAY_TEST (object);

  if (self->editor != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->view, self);
      meiro_rewinder_set_held (&self->rewinder, FALSE);
      gtk_widget_remove_controller (GTK_WIDGET (self->editor), self->keys);
      meiro_inspector_show (self->inspector, NULL, NULL);
      meiro_editor_set_embedded (self->editor, NULL);
      if (self->restore_fit)
        meiro_canvas_fit (meiro_editor_get_canvas (self->editor));
    }
  g_clear_pointer (&self->paused_game, meiro_paused_game_free);
  g_clear_object (&self->view);
  g_clear_object (&self->inspector);
  g_clear_object (&self->editor);
  g_clear_pointer (&self->journal, meiro_journal_free);
  G_OBJECT_CLASS (meiro_play_test_parent_class)->dispose (object);
}

static void
meiro_play_test_class_init (MeiroPlayTestClass *class)
{
  G_OBJECT_CLASS (class)->dispose = meiro_play_test_dispose;
  left_signal =
      g_signal_new ("left", MEIRO_TYPE_PLAY_TEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  won_signal =
      g_signal_new ("won", MEIRO_TYPE_PLAY_TEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_play_test_init (MeiroPlayTest *self)
{
  self->journal = meiro_journal_new ();
  self->keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (self->keys, "key-released", G_CALLBACK (on_key_released), self);
}

MeiroPlayTest *
meiro_play_test_new (MeiroSession *session, MeiroEditor *editor, MeiroInspector *inspector,
                     const MeiroServices *services)
{
  MeiroPlayTest *self = g_object_new (MEIRO_TYPE_PLAY_TEST, NULL);
  GtkWidget *gif = meiro_gif_button_new (_ ("Save the Last Ten Seconds as a GIF"));

  self->preferences = services->preferences;
  self->editor = g_object_ref (editor);
  self->inspector = g_object_ref (inspector);
  self->match = meiro_match_new (session);
  self->view = g_object_ref_sink (meiro_play_view_new (self->match, services));
  self->rewinder = (MeiroRewinder){ self->view, GTK_WIDGET (editor), on_rewound, self };
  self->transport = meiro_transport_new ();
  meiro_transport_add_button (self->transport, gif);
  follow_pack (self);
  self->paused_game = meiro_paused_game_new (self->match, screen_of (self), meiro_editor_get_canvas (editor),
                                             self->preferences);
  meiro_screen_edit_captions (screen_of (self))->over_hint = _ ("Rewind, or F5 to play again");

  g_signal_connect_swapped (self->view, "left", G_CALLBACK (on_left), self);
  g_signal_connect_object (gif, "clicked", G_CALLBACK (on_save_gif), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->view, "stepped", G_CALLBACK (on_stepped), self);
  g_signal_connect_swapped (self->view, "resuming", G_CALLBACK (on_resuming), self);
  g_signal_connect_swapped (self->view, "pause-changed", G_CALLBACK (on_pause_changed), self);
  g_signal_connect_swapped (self->view, "control", G_CALLBACK (on_control), self);
  g_signal_connect_object (self->transport, "control", G_CALLBACK (meiro_play_view_handle_control),
                           self->view, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->transport, "seek", G_CALLBACK (seek), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->transport, "speed-changed", G_CALLBACK (meiro_screen_set_speed),
                           screen_of (self), G_CONNECT_SWAPPED);
  g_signal_connect_object (inspector, "seek", G_CALLBACK (seek), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preferences, "changed", G_CALLBACK (apply_debug_flags), self,
                           G_CONNECT_SWAPPED);

  gtk_widget_add_controller (GTK_WIDGET (editor), self->keys);
  meiro_editor_set_embedded (
      editor,
      &(MeiroEmbeddedView){ GTK_WIDGET (self->view), GTK_WIDGET (self->transport), GTK_WIDGET (inspector) });
  apply_debug_flags (self);
  on_pause_changed (self);
  return self;
}

MeiroPlayView *
meiro_play_test_get_view (MeiroPlayTest *self)
{
  return self->view;
}

MeiroTransport *
meiro_play_test_get_transport (MeiroPlayTest *self)
{
  return self->transport;
}

/* During the next level's READY stage, keep the trail of the run that cleared the last one. */
GArray *
meiro_play_test_copy_trail (MeiroPlayTest *self)
{
  if (now (self) > 0)
    meiro_journal_cut (self->journal, now (self));
  return g_array_copy (self->journal->trail);
}
