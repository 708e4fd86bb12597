#include "app/play/view/screen.h"

#include "app/play/view/camera.h"
#include "app/play/view/scene-renderer.h"
#include "app/play/view/screen-saver.h"
#include "core/engine/pacer.h"
#include "editor/toolkit/frame.h"

struct _MeiroScreen
{
  GtkWidget parent_instance;

  const MeiroMatch *match, *rival;
  const MeiroCutscene *cutscene;
  int cutscene_ticks;
  MeiroCaptions captions;
  MeiroDebugFlags debug_flags;
  const MeiroPoint *cursor;
  const guint8 *hints;

  MeiroSpeaker *speaker;
  GSettings *preferences;
  gboolean running;
  guint frame_callback; /* 0 while it stands still. */
  MeiroPacer pacer;
  double speed;
  int ticks_shown;
  gboolean may_blank;
  MeiroScreenSaver saver;

  MeiroCompositor *compositor; /* Both are NULL while it is out of sight. */
  MeiroSceneRenderer *renderer;
  guint rendered_serial;
  MeiroViewport viewport;
  gboolean fitted;
  MeiroViewport shown; /* In the last frame. */
};

G_DEFINE_FINAL_TYPE (MeiroScreen, meiro_screen, GTK_TYPE_WIDGET)

static guint tick_signal;

static double
seconds_of (MeiroScreen *self, int ticks)
{
  return (ticks + meiro_pacer_blend (&self->pacer)) * MEIRO_TICK_MICROSECONDS / G_USEC_PER_SEC;
}

static void
run_tick (MeiroScreen *self)
{
  self->ticks_shown++;
  if (self->cutscene == NULL)
    g_signal_emit (self, tick_signal, 0);
  else if (seconds_of (self, ++self->cutscene_ticks) < self->cutscene->seconds)
    meiro_sound_player_play_tune (meiro_speaker_get_sound_player (self->speaker), self->cutscene->tune);
  else
    meiro_screen_set_cutscene (self, NULL);
}

void
meiro_screen_advance (MeiroScreen *self, int n_ticks)
{
  for (; n_ticks > 0 && self->frame_callback != 0; n_ticks--)
    run_tick (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  g_autoptr (MeiroScreen) self = g_object_ref (MEIRO_SCREEN (widget));

  meiro_screen_advance (
      self, meiro_pacer_advance (&self->pacer, gdk_frame_clock_get_frame_time (clock), self->speed));
  if (self->frame_callback != 0 && self->match != NULL && !self->may_blank)
    meiro_screen_saver_follow (&self->saver, widget, meiro_session_status (self->match->session).tick);
  return G_SOURCE_CONTINUE;
}

static void
update_clock (MeiroScreen *self)
{
  gboolean ticks = self->running && gtk_widget_get_mapped (GTK_WIDGET (self));

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (ticks == (self->frame_callback != 0))
    return;
  if (ticks)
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
      meiro_screen_saver_allow (&self->saver);
    }
}

static MeiroViewport
asked_viewport (MeiroScreen *self, MeiroPoint size)
{
  return self->fitted
             ? meiro_viewport_fit (self->match->session->level, size, meiro_widget_get_density (self))
             : self->viewport;
}

static MeiroViewport
place_camera (MeiroScreen *self, const MeiroScene *scene, MeiroPoint size)
{
  return meiro_camera_place (scene, asked_viewport (self, size), size, meiro_widget_get_density (self));
}

static MeiroScene
scene_of (MeiroScreen *self, gboolean reduce_motion)
{
  return (MeiroScene){
    .session = self->match->session,
    .previous_state = self->match->previous_state,
    .blend = self->running ? meiro_match_blend (self->match, meiro_pacer_blend (&self->pacer)) : 1,
    .stage = self->match->stage,
    .stage_ticks = self->match->stage_ticks,
    .seconds = seconds_of (self, self->ticks_shown),
    .reduce_motion = reduce_motion,
    .debug_flags = self->debug_flags,
    .cursor = self->cursor,
    .hints = self->hints,
  };
}

gboolean
meiro_screen_get_close_view (MeiroScreen *self, MeiroViewport *viewport)
{
  MeiroPoint size = meiro_widget_get_size (self);
  MeiroScene scene = scene_of (self, TRUE);

  *viewport = place_camera (self, &scene, size);
  return size.x > 0 && viewport->scale > asked_viewport (self, size).scale;
}

void
meiro_screen_paint_still (MeiroScreen *self, cairo_t *cr, const MeiroSession *session, gboolean fits_board,
                          const MeiroFraming *framing)
{
  MeiroScene scene = scene_of (self, TRUE);

  if (session != scene.session)
    {
      scene.session = session;
      scene.previous_state = session->state;
      scene.cursor = NULL;
      scene.hints = NULL;
    }
  if (!fits_board)
    scene.debug_flags &= MEIRO_DEBUG_TIMERS;
  meiro_scene_renderer_paint_actors (cr, &scene, &framing->viewport);
  meiro_scoreboard_paint_bars (cr, &scene, &framing->viewport, framing->size, &self->captions);
}

static void
paint_match (MeiroScreen *self, cairo_t *cr, MeiroPoint size, gboolean reduce_motion)
{
  MeiroScene scene = scene_of (self, reduce_motion);
  MeiroScene rival = scene;

  if (self->rival != NULL)
    {
      rival.session = self->rival->session;
      rival.previous_state = self->rival->previous_state;
      scene.rival = &rival;
    }
  if (self->rendered_serial != self->match->serial)
    meiro_scene_renderer_reset (self->renderer);
  self->rendered_serial = self->match->serial;
  self->shown = place_camera (self, &scene, size);
  meiro_scene_renderer_paint (self->renderer, cr, &scene, &(MeiroFraming){ self->shown, size },
                              &self->captions);
}

static void
meiro_screen_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MeiroScreen *self = MEIRO_SCREEN (widget);
  MeiroPoint size = meiro_widget_get_size (widget);
  cairo_t *cr = meiro_frame_begin (widget, self->compositor);
  gboolean reduce_motion = !adw_get_enable_animations (widget);

  if (self->cutscene != NULL)
    {
      meiro_cutscene_paint (self->cutscene, cr, size, seconds_of (self, self->cutscene_ticks), reduce_motion);
      meiro_scoreboard_paint_footer (cr, size, self->captions.footer);
    }
  else if (self->match != NULL)
    paint_match (self, cr, size, reduce_motion);
  else
    meiro_sprite_tint (cr, MEIRO_NIGHT, 1);
  meiro_frame_end (widget, self->compositor, snapshot);
}

/* A screen that is out of sight holds no pixels. */
static void
renew_renderer (MeiroScreen *self)
{
  g_clear_pointer (&self->renderer, meiro_scene_renderer_free);
  g_clear_pointer (&self->compositor, meiro_compositor_free);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      self->renderer = meiro_scene_renderer_new (g_settings_get_boolean (self->preferences, "text-look"));
      self->compositor = meiro_compositor_new ();
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
meiro_screen_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (meiro_screen_parent_class)->map (widget);
  renew_renderer (MEIRO_SCREEN (widget));
  update_clock (MEIRO_SCREEN (widget));
}

static void
meiro_screen_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (meiro_screen_parent_class)->unmap (widget);
  renew_renderer (MEIRO_SCREEN (widget));
  update_clock (MEIRO_SCREEN (widget));
}

static void
meiro_screen_finalize (GObject *object)
{
  g_object_unref (MEIRO_SCREEN (object)->speaker);
  G_OBJECT_CLASS (meiro_screen_parent_class)->finalize (object);
}

static void
meiro_screen_class_init (MeiroScreenClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = meiro_screen_finalize;
  widget_class->snapshot = meiro_screen_snapshot;
  widget_class->map = meiro_screen_map;
  widget_class->unmap = meiro_screen_unmap;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  tick_signal =
      g_signal_new ("tick", MEIRO_TYPE_SCREEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_screen_init (MeiroScreen *self)
{
  self->fitted = TRUE;
  self->speed = 1;
  meiro_widget_follow_density (GTK_WIDGET (self));
  self->shown = (MeiroViewport){ 1, .cell_width = 1 };
}

MeiroScreen *
meiro_screen_new (GSettings *preferences, MeiroSpeaker *speaker)
{
  MeiroScreen *self = g_object_new (MEIRO_TYPE_SCREEN, "overflow", GTK_OVERFLOW_HIDDEN, "hexpand", TRUE,
                                    "vexpand", TRUE, NULL);

  self->preferences = preferences;
  self->speaker = g_object_ref (speaker);
  g_signal_connect_object (preferences, "changed::text-look", G_CALLBACK (renew_renderer), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
meiro_screen_set_match (MeiroScreen *self, const MeiroMatch *match)
{
  self->match = match;
  if (self->renderer != NULL)
    meiro_scene_renderer_reset (self->renderer);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
meiro_screen_set_rival (MeiroScreen *self, const MeiroMatch *rival)
{
  self->rival = rival;
}

const MeiroMatch *
meiro_screen_get_rival (MeiroScreen *self)
{
  return self->rival;
}

void
meiro_screen_set_cutscene (MeiroScreen *self, const MeiroCutscene *cutscene)
{
  self->cutscene = cutscene;
  self->cutscene_ticks = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const MeiroCutscene *
meiro_screen_get_cutscene (MeiroScreen *self)
{
  return self->cutscene;
}

void
meiro_screen_set_viewport (MeiroScreen *self, const MeiroViewport *viewport)
{
  self->fitted = viewport == NULL;
  if (viewport != NULL)
    self->viewport = *viewport;
}

void
meiro_screen_set_debug_flags (MeiroScreen *self, MeiroDebugFlags debug_flags)
{
  self->debug_flags = debug_flags;
}

void
meiro_screen_set_hints (MeiroScreen *self, const MeiroPoint *cursor, const guint8 *hints)
{
  self->cursor = cursor;
  self->hints = hints;
}

void
meiro_screen_switch_look (MeiroScreen *self)
{
  g_settings_set_boolean (self->preferences, "text-look",
                          !g_settings_get_boolean (self->preferences, "text-look"));
}

MeiroVector
meiro_screen_locate (MeiroScreen *self, double x, double y)
{
  return meiro_viewport_place_at (&self->shown, x, y);
}

MeiroCaptions *
meiro_screen_edit_captions (MeiroScreen *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return &self->captions;
}

void
meiro_screen_set_running (MeiroScreen *self, gboolean running)
{
  self->running = running;
  update_clock (self);
}

void
meiro_screen_let_blank (MeiroScreen *self)
{
  self->may_blank = TRUE;
}

void
meiro_screen_set_speed (MeiroScreen *self, double speed)
{
  self->speed = speed;
}

void
meiro_screen_sound_tick (MeiroScreen *self, const MeiroEvents *events)
{
  MeiroSoundPlayer *sound_player = meiro_speaker_get_sound_player (self->speaker);

  /* A game of turns has no READY. */
  if (self->match->session->rules->turns != NULL && self->match->stage == MEIRO_STAGE_PLAYING
      && self->match->stage_ticks == 1)
    meiro_sound_player_play_fanfare (sound_player, self->match->session);
  if (self->match->stage != MEIRO_STAGE_READY)
    meiro_sound_player_follow (sound_player, self->match->session, events);
  else if (self->match->stage_ticks == 1)
    meiro_sound_player_play_fanfare (sound_player, self->match->session);
}
