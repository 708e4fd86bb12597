#include "app/play/play-view.h"

#include "app/play/scoreboard.h"
#include "app/play/steering.h"
#include "core/draw/backdrop.h"
#include "core/engine/pacer.h"
#include "editor/view/widgets.h"

#include <glib/gi18n.h>

/* A cleared level stands still for a moment, and then its walls flash. */
#define FIRST_FLASH_TICK 60
#define FLASH_TICKS 14

/* By now the last death has played out, and nothing moves any more. */
#define LAST_MOVING_TICK 200

struct _MeiroPlayView
{
  GtkWidget parent_instance;

  MeiroMatch *match;
  MeiroSpeaker *speaker;
  GSettings *preferences;
  MeiroSteering steering;
  MeiroPacer pacer;
  guint frame_callback; /* 0 while the game stands still. */
  gboolean paused;
  guint pause_key; /* While it is down, so that its repeats do nothing. */
  int ticks_shown;

  MeiroLevel *board;
  MeiroBackdrop *backdrop;
  MeiroViewport viewport;
  gboolean fitted;
};

G_DEFINE_FINAL_TYPE (MeiroPlayView, meiro_play_view, GTK_TYPE_WIDGET)

static guint finished_signal;

static const MeiroPainter *
painter_of (MeiroPlayView *self)
{
  return meiro_painter_for (self->board->type);
}

static void
run_tick (MeiroPlayView *self)
{
  MeiroConductor *conductor = meiro_speaker_get_conductor (self->speaker);
  const MeiroSession *session = self->match->session;
  MeiroPlace player = session->game->locate_player (session->setup, session->state);
  MeiroEvents events;

  if (self->match->stage == MEIRO_STAGE_READY && self->match->stage_ticks == 0)
    meiro_conductor_play_fanfare (conductor, session);
  meiro_match_step (self->match,
                    meiro_steering_next (&self->steering, player,
                                         g_settings_get_boolean (self->preferences, "remember-turns")),
                    &events);
  if (self->match->stage != MEIRO_STAGE_READY)
    meiro_conductor_follow (conductor, self->match->session, &events);
  self->ticks_shown++;
}

static void set_running (MeiroPlayView *self, gboolean running);

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MeiroPlayView *self = MEIRO_PLAY_VIEW (widget);

  for (int due = meiro_pacer_advance (&self->pacer, gdk_frame_clock_get_frame_time (clock)); due > 0; due--)
    run_tick (self);
  if (self->match->stage == MEIRO_STAGE_OVER && self->match->stage_ticks > LAST_MOVING_TICK)
    set_running (self, FALSE);
  gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

static void
set_running (MeiroPlayView *self, gboolean running)
{
  if (running == (self->frame_callback != 0))
    return;
  if (running)
    {
      self->pacer.last_frame = 0;
      self->frame_callback = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
      meiro_speaker_hold (self->speaker);
    }
  else
    {
      gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->frame_callback);
      self->frame_callback = 0;
      meiro_speaker_release (self->speaker);
    }
}

static void
set_paused (MeiroPlayView *self, gboolean paused)
{
  if (self->match->stage == MEIRO_STAGE_OVER)
    return;
  self->paused = paused;
  set_running (self, !paused);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Keys that are let go elsewhere send us no release. */
static void
look_away (MeiroPlayView *self)
{
  self->steering = (MeiroSteering){ 0 };
  self->pause_key = 0;
  set_paused (self, TRUE);
}

static void
on_window_active_changed (MeiroPlayView *self, GParamSpec *property, GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    look_away (self);
}

static gboolean
on_key_pressed (MeiroPlayView *self, guint key, guint code, GdkModifierType modifiers)
{
  static const guint steering_keys[][3] = {
    { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_w },
    { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_a },
    { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_s },
    { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_d },
  };

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  key = gdk_keyval_to_lower (key);
  for (MeiroDirection direction = 0; direction < MEIRO_N_DIRECTIONS; direction++)
    for (gsize i = 0; i < G_N_ELEMENTS (steering_keys[0]); i++)
      if (key == steering_keys[direction][i])
        {
          meiro_steering_press (&self->steering, code, direction);
          return GDK_EVENT_STOP;
        }

  if (key == GDK_KEY_p || key == GDK_KEY_Pause)
    {
      if (code != self->pause_key)
        set_paused (self, !self->paused);
      self->pause_key = code;
    }
  else if (key == GDK_KEY_Escape)
    g_signal_emit (self, finished_signal, 0);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
on_key_released (MeiroPlayView *self, guint key, guint code)
{
  meiro_steering_release (&self->steering, code);
  if (code == self->pause_key)
    self->pause_key = 0;
}

static void
on_clicked (MeiroPlayView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  set_paused (self, FALSE);
}

/* A level that fits stays where the editor had it. A larger one scrolls with the player. */
static double
follow (double origin, double level_side, double player, double view_side, double margin)
{
  double last_origin = view_side - margin - level_side;

  return last_origin >= margin ? CLAMP (origin, margin, last_origin)
                               : CLAMP (view_side / 2 - player, last_origin, margin);
}

static MeiroViewport
place_level (MeiroPlayView *self, const MeiroScene *scene, MeiroPoint size)
{
  MeiroViewport viewport = self->fitted ? meiro_viewport_fit (self->board, size) : self->viewport;
  MeiroVector player = painter_of (self)->focus (scene);

  viewport.scale = MAX (viewport.scale, MEIRO_SMALLEST_PLAYING_SCALE);
  viewport.origin.x =
      follow (viewport.origin.x, self->board->width * viewport.scale, player.x * viewport.scale, size.x, 0);
  viewport.origin.y = follow (viewport.origin.y, self->board->height * viewport.scale,
                              player.y * viewport.scale, size.y, MEIRO_VIEWPORT_BAR);
  return viewport;
}

static MeiroLook
look_of (const MeiroScene *scene)
{
  int flashing = scene->stage == MEIRO_STAGE_CLEARED ? scene->stage_ticks - FIRST_FLASH_TICK : -1;

  return flashing >= 0 && (scene->calm || flashing / FLASH_TICKS % 2 == 0) ? MEIRO_LOOK_FLASH
                                                                           : MEIRO_LOOK_PLAY;
}

static void
meiro_play_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MeiroPlayView *self = MEIRO_PLAY_VIEW (widget);
  MeiroPoint size = { gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  double blend = meiro_pacer_blend (&self->pacer);
  MeiroScene scene = {
    .session = self->match->session,
    .previous_state = self->match->previous_state,
    .blend = blend,
    .stage = self->match->stage,
    .stage_ticks = self->match->stage_ticks,
    .seconds = (self->ticks_shown + blend) * MEIRO_TICK_MICROSECONDS / G_USEC_PER_SEC,
    .calm = !adw_get_enable_animations (widget),
  };
  MeiroViewport viewport = place_level (self, &scene, size);
  g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, size.x, size.y));

  painter_of (self)->update_board (self->board, scene.session);
  meiro_backdrop_paint (
      self->backdrop, cr, self->board,
      &(MeiroFraming){ look_of (&scene), viewport, size, gtk_widget_get_scale_factor (widget) });
  cairo_save (cr);
  meiro_viewport_apply (&viewport, cr);
  painter_of (self)->paint_scene (cr, &scene);
  cairo_restore (cr);
  meiro_scoreboard_paint (cr, &scene, &viewport, size, self->paused);
}

static void
meiro_play_view_map (GtkWidget *widget)
{
  MeiroPlayView *self = MEIRO_PLAY_VIEW (widget);

  GTK_WIDGET_CLASS (meiro_play_view_parent_class)->map (widget);
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::is-active",
                            G_CALLBACK (on_window_active_changed), self);
  set_running (self, !self->paused);
}

static void
meiro_play_view_unmap (GtkWidget *widget)
{
  MeiroPlayView *self = MEIRO_PLAY_VIEW (widget);

  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (widget), self);
  look_away (self);
  set_running (self, FALSE);
  GTK_WIDGET_CLASS (meiro_play_view_parent_class)->unmap (widget);
}

static void
meiro_play_view_finalize (GObject *object)
{
  MeiroPlayView *self = MEIRO_PLAY_VIEW (object);

  meiro_match_free (self->match);
  meiro_level_free (self->board);
  meiro_backdrop_free (self->backdrop);
  g_object_unref (self->speaker);
  g_object_unref (self->preferences);
  G_OBJECT_CLASS (meiro_play_view_parent_class)->finalize (object);
}

static void
meiro_play_view_class_init (MeiroPlayViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = meiro_play_view_finalize;
  widget_class->snapshot = meiro_play_view_snapshot;
  widget_class->map = meiro_play_view_map;
  widget_class->unmap = meiro_play_view_unmap;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  finished_signal =
      g_signal_new ("finished", MEIRO_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_play_view_init (MeiroPlayView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (look_away), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_clicked), self);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, focus);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  meiro_widget_set_label (self, _ ("Game"));
}

MeiroPlayView *
meiro_play_view_new (MeiroMatch *match, const MeiroViewport *viewport, MeiroSpeaker *speaker,
                     GSettings *preferences)
{
  MeiroPlayView *self = g_object_new (MEIRO_TYPE_PLAY_VIEW, NULL);

  self->match = match;
  self->speaker = g_object_ref (speaker);
  self->preferences = g_object_ref (preferences);
  self->board = meiro_level_copy (match->session->level);
  self->backdrop = meiro_backdrop_new ();
  self->fitted = viewport == NULL;
  if (viewport != NULL)
    self->viewport = *viewport;
  return self;
}

const MeiroMatch *
meiro_play_view_get_match (MeiroPlayView *self)
{
  return self->match;
}

gboolean
meiro_play_view_is_paused (MeiroPlayView *self)
{
  return self->paused;
}
