#include "app/play/play-view.h"

#include "app/play/input/player-input.h"
#include "app/play/input/pointer-tracker.h"
#include "app/play/input/touch-pad.h"
#include "app/play/result-card.h"
#include "app/play/two-player-bar.h"
#include "core/base/string-utils.h"
#include "core/draw/festival/finale.h"
#include "core/engine/win-tally.h"
#include "editor/toolkit/keys.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

/* An intermission follows level 2, and then every third level. */
#define FIRST_INTERMISSION 2
#define LEVELS_PER_INTERMISSION 3
#define PAUSE_BEFORE_CARD (600 * G_TIME_SPAN_MILLISECOND)

struct _MeiroPlayView
{
  AdwBin parent_instance;
  const MeiroServices *services;

  MeiroMatch *match;
  MeiroScreen *screen;
  GtkWidget *touch_pad;
  MeiroTwoPlayerBar *two_player_bar; /* NULL in a game of one player. */
  MeiroPlayerInput player_input;
  MeiroPointerTracker pointer;
  GtkWidget *help_button;
  guint undo_code; /* The held Z of Ctrl+Z. */
  gboolean paused;
  guint toggle_code; /* The held Pause or Look key, whose auto-repeats are ignored. */
  char *pause_hint;
  char *title, *place; /* Of the level. */
  GtkWidget *card;     /* Of the result, or NULL. */
  gint64 play_time;    /* Of the last press that was meant for the game. */
  MeiroCutscene finale;
};

G_DEFINE_FINAL_TYPE (MeiroPlayView, meiro_play_view, ADW_TYPE_BIN)

static guint left_signal;
static guint over_signal;
static guint won_signal;
static guint stepped_signal;
static guint resuming_signal;
static guint pause_changed_signal;
static guint control_signal;

static void
show_intermission_when_due (MeiroPlayView *self)
{
  const MeiroPainter *painter = meiro_painter_for (self->match->session->level->type);
  int since_first = (int) self->match->segments->len - FIRST_INTERMISSION;

  /* A match with no list of levels is a play-test, which has no intermissions. */
  if (self->match->levels->len > 0 && painter->n_intermissions > 0 && since_first >= 0
      && since_first % LEVELS_PER_INTERMISSION == 0)
    meiro_screen_set_cutscene (
        self->screen,
        painter->intermissions[since_first / LEVELS_PER_INTERMISSION % painter->n_intermissions]);
}

void
meiro_play_view_introduce_level (MeiroPlayView *self, guint n_levels)
{
  MeiroCaptions *captions = meiro_screen_edit_captions (self->screen);
  g_autofree char *title =
      meiro_settings_get_text (self->match->session->level, &meiro_common_settings[MEIRO_TITLE]);
  guint number = (self->match->position - 1) % n_levels + 1;

  g_free (self->title);
  g_free (self->place);
  self->title = meiro_string_excerpt (title);
  self->place = g_strdup_printf (_ ("Level %u of %u"), number, n_levels);
  captions->title = title[0] != '\0' ? self->title : self->place;
  captions->place = title[0] != '\0' ? self->place : NULL;
  captions->level_number = self->match->ends ? (int) number : 0;
}

static void
introduce_level_of_pack (MeiroPlayView *self)
{
  if (self->match->levels->len > 1)
    meiro_play_view_introduce_level (self, self->match->levels->len);
}

static GtkOverlay *
overlay_of (MeiroPlayView *self)
{
  return GTK_OVERLAY (adw_bin_get_child (ADW_BIN (self)));
}

static GtkWidget *
show_card (MeiroPlayView *self, GtkWidget *taken)
{
  g_autoptr (GtkWidget) card = taken;

  self->card = card;
  gtk_overlay_add_overlay (overlay_of (self), card);
  meiro_screen_edit_captions (self->screen)->has_card = TRUE;
  if (self->two_player_bar != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->two_player_bar), FALSE);
  return self->card;
}

GtkWidget *
meiro_play_view_show_ending (MeiroPlayView *self, const MeiroPack *pack)
{
  const MeiroSession *session = self->match->session;

  self->finale = festival_finale (session->game->painter->introduction->tune);
  meiro_screen_set_cutscene (self->screen, &self->finale);
  meiro_screen_set_running (self->screen, TRUE);
  return show_card (self, meiro_result_card_new_ending (pack, meiro_level_is_between_people (session->level)
                                                                  ? 0
                                                                  : meiro_session_status (session).score));
}

GtkWidget *
meiro_play_view_show_result (MeiroPlayView *self)
{
  return show_card (
      self, meiro_result_card_new (meiro_match_is_won (self->match) ? _ ("Cleared!") : _ ("Game Over"),
                                   meiro_session_status (self->match->session).score));
}

void
meiro_play_view_show_tally (MeiroPlayView *self, const char *tally)
{
  meiro_two_player_bar_show_tally (self->two_player_bar, tally);
}

static void
remove_card (MeiroPlayView *self)
{
  if (self->card == NULL)
    return;
  gtk_overlay_remove_overlay (overlay_of (self), g_steal_pointer (&self->card));
  meiro_screen_edit_captions (self->screen)->has_card = FALSE;
  meiro_screen_set_cutscene (self->screen, NULL);
  if (self->two_player_bar != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->two_player_bar), TRUE);
}

static void
point_at (MeiroPlayView *self, MeiroVector pixel)
{
  meiro_player_input_point (&self->player_input, self->match,
                            meiro_screen_locate (self->screen, pixel.x, pixel.y));
}

static void
show_hints (MeiroPlayView *self)
{
  meiro_screen_set_hints (self->screen, meiro_player_input_get_cursor (&self->player_input, self->match),
                          meiro_two_player_bar_follow (self->two_player_bar, self->match));
  if (self->match->turn_age <= 1)
    gtk_accessible_update_property (
        GTK_ACCESSIBLE (self->screen), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
        meiro_scoreboard_announce (self->match->session, meiro_screen_edit_captions (self->screen)), -1);
}

void
meiro_play_view_step (MeiroPlayView *self)
{
  guint serial = self->match->serial;
  MeiroEvents events;

  if (self->pointer.has_left && self->player_input.is_pointing
      && self->match->session->rules->aim == MEIRO_AIM_POINTER)
    point_at (self, meiro_pointer_tracker_find (&self->pointer, GTK_WIDGET (self->screen)));
  meiro_match_step (
      self->match,
      meiro_player_input_next (&self->player_input, self->match,
                               g_settings_get_boolean (self->services->preferences, "remember-turns")),
      &events);
  if (self->two_player_bar != NULL)
    show_hints (self);
  if (!self->paused)
    meiro_screen_sound_tick (self->screen, &events);
  g_signal_emit (self, stepped_signal, 0, &events);
  if (self->match->serial != serial)
    {
      show_intermission_when_due (self);
      introduce_level_of_pack (self);
    }
  if (self->match->stage == MEIRO_STAGE_OVER && self->match->stage_ticks >= MEIRO_LAST_MOVING_TICK)
    {
      meiro_screen_set_running (self->screen, FALSE);
      g_signal_emit (self, over_signal, 0);
    }
  else if (meiro_match_is_won (self->match))
    {
      meiro_screen_set_running (self->screen, FALSE);
      g_signal_emit (self, won_signal, 0);
    }
}

void
meiro_play_view_set_paused (MeiroPlayView *self, gboolean paused)
{
  gboolean is_forbidden = FALSE;

  if (self->paused && !paused)
    g_signal_emit (self, resuming_signal, 0, &is_forbidden);
  if (paused == self->paused || is_forbidden)
    return;

  const MeiroServices *services = self->services;
  g_autofree char *key =
      meiro_gamepads_name_control (services->gamepads, services->preferences, MEIRO_CONTROL_PAUSE);
  g_autofree char *leave =
      meiro_gamepads_name_control (services->gamepads, services->preferences, MEIRO_CONTROL_LEAVE);

  remove_card (self);
  self->paused = paused;
  meiro_screen_set_hints (self->screen, NULL, NULL);
  g_free (self->pause_hint);
  /* Translators: each %s is a key or a button. */
  self->pause_hint = paused ? g_strdup_printf (_ ("%s to go on · %s to leave"), key, leave) : NULL;
  gtk_widget_set_visible (self->help_button, paused);
  meiro_screen_edit_captions (self->screen)->pause_hint = self->pause_hint;
  meiro_screen_set_running (self->screen, !paused);
  g_signal_emit (self, pause_changed_signal, 0);
}

static void
pause_unless_over (MeiroPlayView *self)
{
  if (self->match->stage != MEIRO_STAGE_OVER && !meiro_match_is_won (self->match))
    meiro_play_view_set_paused (self, TRUE);
}

/* Releases all input, since keys that are released after the focus has left send no event here. */
static void
on_input_lost (MeiroPlayView *self)
{
  meiro_player_input_release_all (&self->player_input);
  self->toggle_code = self->undo_code = 0;
  g_signal_emit (self, control_signal, 0, MEIRO_CONTROL_REWIND, 0, FALSE);
  /* A turn-based game needs no pause. */
  if (self->match->session->rules->turns == NULL)
    pause_unless_over (self);
}

/* Pausing may itself move the focus. Keys that are held then must stay held. */
static void
on_focus_left (MeiroPlayView *self)
{
  if (!self->paused)
    on_input_lost (self);
}

static void
on_window_active_changed (MeiroPlayView *self, GParamSpec *property, GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    on_input_lost (self);
}

static void
skip_cutscene (MeiroPlayView *self)
{
  meiro_screen_set_cutscene (self->screen, NULL);
  meiro_play_view_set_paused (self, FALSE);
}

static gboolean
is_time_control (MeiroControl control)
{
  return control >= MEIRO_CONTROL_REWIND && control <= MEIRO_CONTROL_STEP_ON;
}

/* Presses that run on past the game's end must not dismiss its card, or type into it. */
static gboolean
is_left_over (MeiroPlayView *self, MeiroControl control)
{
  gint64 now = g_get_monotonic_time ();

  if ((control > MEIRO_CONTROL_ACTION && control != MEIRO_CONTROL_REWIND)
      || (self->card != NULL && now - self->play_time > PAUSE_BEFORE_CARD))
    return FALSE;
  self->play_time = now;
  return self->card != NULL;
}

gboolean
meiro_play_view_press (MeiroPlayView *self, MeiroControl control, guint code)
{
  if (is_left_over (self, control))
    return TRUE;

  /* A key that has been held since the level ended must not skip what follows. */
  if (meiro_player_input_holds (&self->player_input, code) || code == self->toggle_code)
    return TRUE;

  if (self->card != NULL)
    {
      if (control == MEIRO_CONTROL_LEAVE || control == MEIRO_CONTROL_ACTION)
        g_signal_emit (self, left_signal, 0);
      return control == MEIRO_CONTROL_ACTION || control == MEIRO_CONTROL_LEAVE;
    }

  gboolean in_cutscene = meiro_screen_get_cutscene (self->screen) != NULL;

  if (control <= MEIRO_CONTROL_RIGHT)
    meiro_player_input_press_direction (&self->player_input, self->match, code, (MeiroDirection) control);
  if (control == MEIRO_CONTROL_ACTION && !in_cutscene && !self->paused)
    meiro_player_input_press_action (&self->player_input, self->match, code);
  if (control == MEIRO_CONTROL_PAUSE || control == MEIRO_CONTROL_LOOK)
    self->toggle_code = code;

  if (in_cutscene)
    skip_cutscene (self);
  else if (control == MEIRO_CONTROL_LOOK)
    meiro_screen_switch_look (self->screen);
  else if (control == MEIRO_CONTROL_PAUSE && self->paused)
    meiro_play_view_set_paused (self, FALSE);
  else if (control == MEIRO_CONTROL_PAUSE)
    pause_unless_over (self);
  else if (control == MEIRO_CONTROL_ACTION && self->paused && code >= MEIRO_CODE_FIRST_OF_GAMEPAD
           && code < MEIRO_CODE_TOUCH_PAD)
    gtk_widget_activate (self->help_button);
  else if (is_time_control (control))
    g_signal_emit (self, control_signal, 0, control, code, TRUE);
  else if (control == MEIRO_CONTROL_LEAVE)
    g_signal_emit (self, left_signal, 0);
  else
    return control <= MEIRO_CONTROL_ACTION;
  return TRUE;
}

void
meiro_play_view_release (MeiroPlayView *self, MeiroControl control, guint code)
{
  if (is_time_control (control))
    g_signal_emit (self, control_signal, 0, control, code, FALSE);
  meiro_player_input_release (&self->player_input, code);
  if (code == self->toggle_code)
    self->toggle_code = 0;
}

static gboolean
on_key_captured (MeiroPlayView *self, guint key, guint code)
{
  return self->card != NULL
         && is_left_over (self, meiro_controls_find (self->services->preferences, key, code));
}

static gboolean
on_key_pressed (MeiroPlayView *self, guint key, guint code, GdkModifierType modifiers)
{
  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SHIFT_MASK)) == GDK_CONTROL_MASK
      && gdk_keyval_to_lower (meiro_key_for_commands (key, code)) == GDK_KEY_z
      && self->match->session->rules->is_puzzle)
    self->undo_code = code;
  if (code == self->undo_code)
    return meiro_play_view_press (self, MEIRO_CONTROL_REWIND, code);
  return !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
         && meiro_play_view_press (self, meiro_controls_find (self->services->preferences, key, code), code);
}

static void
on_key_released (MeiroPlayView *self, guint key, guint code)
{
  meiro_play_view_release (self,
                           code == self->undo_code
                               ? MEIRO_CONTROL_REWIND
                               : meiro_controls_find (self->services->preferences, key, code),
                           code);
  if (code == self->undo_code)
    self->undo_code = 0;
}

/* Tests the parent, since the view itself is hidden behind the canvas in a paused play-test. */
void
meiro_play_view_handle_control (MeiroPlayView *self, MeiroControl control, guint code, gboolean pressed)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));

  if (!pressed)
    meiro_play_view_release (self, control, code);
  else if (parent != NULL && meiro_widget_takes_gamepad (parent))
    {
      if (gtk_widget_get_mapped (GTK_WIDGET (self)))
        gtk_widget_grab_focus (GTK_WIDGET (self));
      meiro_play_view_press (self, control, code);
    }
}

gboolean
meiro_play_view_holds_direction (MeiroPlayView *self)
{
  return self->player_input.direction_keys.n_held > 0;
}

static void
on_pointer_moved (MeiroPlayView *self, double x, double y)
{
  if (meiro_pointer_tracker_move (&self->pointer, (MeiroVector){ x, y }))
    point_at (self, self->pointer.place);
}

static void
on_pointer_left (MeiroPlayView *self)
{
  self->pointer.has_left = TRUE;
}

static void
on_pointer_pressed (MeiroPlayView *self, double x, double y)
{
  gboolean is_in_play = !self->paused && meiro_screen_get_cutscene (self->screen) == NULL;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (self->card == NULL)
    skip_cutscene (self);
  if (!is_in_play || self->match->session->rules->aim == MEIRO_AIM_NONE)
    return;
  point_at (self, (MeiroVector){ x, y });
  meiro_player_input_press_action (&self->player_input, self->match, MEIRO_CODE_POINTER);
}

/* A touch sends no motion events, so follow its drag instead. */
static void
on_dragged (MeiroPlayView *self, double dx, double dy, GtkGestureDrag *drag)
{
  MeiroVector start;

  gtk_gesture_drag_get_start_point (drag, &start.x, &start.y);
  on_pointer_moved (self, start.x + dx, start.y + dy);
}

static void
on_pointer_released (MeiroPlayView *self)
{
  meiro_player_input_release (&self->player_input, MEIRO_CODE_POINTER);
}

static void
on_ended (MeiroPlayView *self)
{
  g_signal_emit (self, left_signal, 0);
}

static void
update_touch_pad (MeiroPlayView *self)
{
  g_autofree char *when = g_settings_get_string (self->services->preferences, "touch-buttons");
  GdkSeat *seat = gdk_display_get_default_seat (gdk_display_get_default ());
  gboolean has_touch = seat != NULL && (gdk_seat_get_capabilities (seat) & GDK_SEAT_CAPABILITY_TOUCH);

  gtk_widget_set_visible (self->touch_pad, g_str_equal (when, "always")
                                               || (g_str_equal (when, "auto") && has_touch
                                                   && self->match->session->rules->aim == MEIRO_AIM_NONE));
}

static gboolean
meiro_play_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MEIRO_PLAY_VIEW (widget)->screen));
}

static void
meiro_play_view_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (meiro_play_view_parent_class)->root (widget);
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::is-active",
                            G_CALLBACK (on_window_active_changed), widget);
}

static void
meiro_play_view_unroot (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (widget), widget);
  GTK_WIDGET_CLASS (meiro_play_view_parent_class)->unroot (widget);
}

static void
meiro_play_view_finalize (GObject *object)
{
  MeiroPlayView *self = MEIRO_PLAY_VIEW (object);

  meiro_match_free (self->match);
  g_free (self->pause_hint);
  g_free (self->title);
  g_free (self->place);
  G_OBJECT_CLASS (meiro_play_view_parent_class)->finalize (object);
}

static void
meiro_play_view_class_init (MeiroPlayViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = meiro_play_view_finalize;
  widget_class->grab_focus = meiro_play_view_grab_focus;
  widget_class->root = meiro_play_view_root;
  widget_class->unroot = meiro_play_view_unroot;
  left_signal =
      g_signal_new ("left", MEIRO_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  over_signal =
      g_signal_new ("over", MEIRO_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  won_signal =
      g_signal_new ("won", MEIRO_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  stepped_signal = g_signal_new ("stepped", MEIRO_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  resuming_signal = g_signal_new ("resuming", MEIRO_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_BOOLEAN, 0);
  pause_changed_signal = g_signal_new ("pause-changed", MEIRO_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
  control_signal = meiro_control_signal_new (MEIRO_TYPE_PLAY_VIEW);
}

static void
meiro_play_view_init (MeiroPlayView *self)
{
}

static void
build (MeiroPlayView *self)
{
  GtkOverlay *overlay = GTK_OVERLAY (gtk_overlay_new ());
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *card_keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->screen = meiro_screen_new (self->services->preferences, self->services->speaker);
  self->touch_pad = meiro_touch_pad_new ();
  self->help_button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("How to Play"), "action-name", "win.help",
                                    "tooltip-text", "F1", "visible", FALSE, "focus-on-click", FALSE, "halign",
                                    GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (self->help_button, "under-banner");
  gtk_widget_set_focusable (GTK_WIDGET (self->screen), TRUE);
  meiro_widget_set_label (self->screen, _ ("Game"));
  gtk_overlay_set_child (overlay, GTK_WIDGET (self->screen));
  gtk_overlay_add_overlay (overlay, self->touch_pad);
  gtk_overlay_add_overlay (overlay, self->help_button);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (overlay));

  gtk_event_controller_set_propagation_phase (card_keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (card_keys, "key-pressed", G_CALLBACK (on_key_captured), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_pointer_moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_pointer_left), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_pointer_pressed), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_pointer_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), card_keys);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_widget_add_controller (GTK_WIDGET (self->screen), motion);
  gtk_widget_add_controller (GTK_WIDGET (self->screen), GTK_EVENT_CONTROLLER (drag));

  g_signal_connect_swapped (self->screen, "tick", G_CALLBACK (meiro_play_view_step), self);
  g_signal_connect_swapped (self->touch_pad, "control", G_CALLBACK (meiro_play_view_handle_control), self);
  meiro_gamepads_listen (self->services->gamepads, G_CALLBACK (meiro_play_view_handle_control), self);
  g_signal_connect_object (self->services->preferences, "changed::touch-buttons",
                           G_CALLBACK (update_touch_pad), self, G_CONNECT_SWAPPED);
}

MeiroPlayView *
meiro_play_view_new (MeiroMatch *match, const MeiroServices *services)
{
  MeiroPlayView *self = g_object_new (MEIRO_TYPE_PLAY_VIEW, NULL);

  self->services = services;
  build (self);
  self->match = match;
  if (match->session->rules->two_players != NULL)
    {
      self->two_player_bar = meiro_two_player_bar_new (services->preferences);
      g_signal_connect_swapped (self->two_player_bar, "ended", G_CALLBACK (on_ended), self);
      gtk_overlay_add_overlay (overlay_of (self), GTK_WIDGET (self->two_player_bar));
    }
  meiro_screen_edit_captions (self->screen)->is_played = TRUE;
  update_touch_pad (self);
  introduce_level_of_pack (self);
  meiro_screen_set_match (self->screen, match);
  meiro_screen_set_running (self->screen, TRUE);
  return self;
}

MeiroMatch *
meiro_play_view_get_match (MeiroPlayView *self)
{
  return self->match;
}

MeiroScreen *
meiro_play_view_get_screen (MeiroPlayView *self)
{
  return self->screen;
}

gboolean
meiro_play_view_is_paused (MeiroPlayView *self)
{
  return self->paused;
}
