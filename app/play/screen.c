#include "app/play/screen.h"

#include "app/application.h"
#include "app/play/minimap.h"
#include "core/draw/text/tube.h"
#include "core/engine/pacer.h"

/* A cleared level stands still for a moment, and then its walls flash. */
#define FIRST_FLASH_TICK 60
#define FLASH_TICKS 14

/* For a level that is too large to be shown whole. */
#define SCROLLING_SCALE 20

struct _MeiroScreen
{
  GtkWidget parent_instance;

  const MeiroMatch *match;
  const MeiroShow *show;
  int show_ticks;
  MeiroCaptions captions;
  MeiroInsights insights;
  const MeiroPoint *cursor;
  const guint8 *hints;

  MeiroSpeaker *speaker;
  gboolean running;
  guint frame_callback; /* 0 while it stands still. */
  MeiroPacer pacer;
  double speed;
  int ticks_shown;

  MeiroLevel *board;
  guint board_serial;
  MeiroBackdrop *backdrop;
  MeiroMinimap minimap;
  MeiroTube *tube; /* Only in the text look. */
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
  if (self->show == NULL)
    g_signal_emit (self, tick_signal, 0);
  else if (seconds_of (self, ++self->show_ticks) < self->show->seconds)
    meiro_conductor_play_tune (meiro_speaker_get_conductor (self->speaker), self->show->tune);
  else
    meiro_screen_set_show (self, NULL);
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  g_autoptr (MeiroScreen) self = g_object_ref (MEIRO_SCREEN (widget));

  for (int due = meiro_pacer_advance (&self->pacer, gdk_frame_clock_get_frame_time (clock), self->speed);
       due > 0 && self->frame_callback != 0; due--)
    run_tick (self);
  gtk_widget_queue_draw (widget);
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
    }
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
asked_viewport (MeiroScreen *self, MeiroPoint size)
{
  return self->fitted ? meiro_viewport_fit (self->board, size) : self->viewport;
}

static MeiroViewport
centre (const MeiroLevel *board, MeiroPoint size, double scale)
{
  return (MeiroViewport){ scale,
                          { (size.x - meiro_level_breadth (board) * scale) / 2,
                            (size.y - board->height * scale) / 2 },
                          board->type->cell_width };
}

static MeiroViewport
place_level (MeiroScreen *self, const MeiroScene *scene, MeiroPoint size)
{
  const MeiroLevel *board = self->board;
  MeiroViewport viewport = asked_viewport (self, size);
  const MeiroPainter *painter = meiro_painter_for (board->type);
  MeiroVector player = painter->focus (scene);

  if (painter->rows_in_view > 0)
    {
      int rows = MIN (painter->rows_in_view, board->height);
      int scale = (size.y - 2 * MEIRO_VIEWPORT_BAR) / rows;

      viewport =
          centre (board, size, CLAMP (scale, MEIRO_SMALLEST_PLAYING_SCALE, MEIRO_LARGEST_FITTED_SCALE));
      player.y = painter->foot_of_view (scene) - rows / 2.0;
    }
  else if (viewport.scale < MEIRO_SMALLEST_PLAYING_SCALE)
    viewport = centre (board, size, SCROLLING_SCALE);
  viewport.origin.x = follow (viewport.origin.x, meiro_level_breadth (board) * viewport.scale,
                              player.x * viewport.scale, size.x, 0);
  viewport.origin.y = follow (viewport.origin.y, board->height * viewport.scale, player.y * viewport.scale,
                              size.y, MEIRO_VIEWPORT_BAR);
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
forget_board (MeiroScreen *self)
{
  g_clear_pointer (&self->board, meiro_level_free);
  meiro_minimap_forget (&self->minimap);
}

static void
update_board (MeiroScreen *self)
{
  if (self->board == NULL || self->board_serial != self->match->serial)
    {
      forget_board (self);
      self->board = meiro_level_copy (self->match->session->level);
      self->board_serial = self->match->serial;
    }
  meiro_painter_for (self->board->type)->update_board (self->board, self->match->session);
}

static MeiroScene
scene_of (MeiroScreen *self, gboolean calm)
{
  return (MeiroScene){
    .session = self->match->session,
    .previous_state = self->match->previous_state,
    .blend = self->running ? meiro_match_blend (self->match, meiro_pacer_blend (&self->pacer)) : 1,
    .stage = self->match->stage,
    .stage_ticks = self->match->stage_ticks,
    .seconds = seconds_of (self, self->ticks_shown),
    .calm = calm,
    .insights = self->insights,
    .cursor = self->cursor,
    .hints = self->hints,
  };
}

static void
paint_actors (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport)
{
  const MeiroPainter *painter = meiro_painter_for (scene->session->level->type);

  cairo_save (cr);
  meiro_viewport_apply (viewport, cr);
  painter->paint_scene (cr, scene);
  if (painter->paint_insights != NULL)
    painter->paint_insights (cr, scene);
  cairo_restore (cr);
}

gboolean
meiro_screen_get_close_view (MeiroScreen *self, MeiroViewport *viewport)
{
  MeiroPoint size = { gtk_widget_get_width (GTK_WIDGET (self)), gtk_widget_get_height (GTK_WIDGET (self)) };
  MeiroScene scene = scene_of (self, TRUE);

  update_board (self);
  *viewport = place_level (self, &scene, size);
  return size.x > 0 && viewport->scale > asked_viewport (self, size).scale;
}

void
meiro_screen_paint_still (MeiroScreen *self, cairo_t *cr, const MeiroSession *session,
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
  paint_actors (cr, &scene, &framing->viewport);
  meiro_scoreboard_paint_bars (cr, &scene, &framing->viewport, framing->size, &self->captions);
}

static void
paint_text (MeiroScreen *self, cairo_t *cr, const MeiroScene *scene, const MeiroFraming *framing)
{
  const MeiroViewport *viewport = &framing->viewport;
  /* The bars above and below are the scoreboard's. */
  MeiroRect area = meiro_rect_intersect (
      meiro_rect_between (
          meiro_viewport_cell_at (viewport, 0, MEIRO_VIEWPORT_BAR + viewport->scale / 2),
          meiro_viewport_cell_at (viewport, framing->size.x,
                                  framing->size.y - MEIRO_VIEWPORT_BAR - viewport->scale / 2)),
      meiro_level_bounds (self->board));
  g_autoptr (MeiroSheet) sheet = meiro_painter_sketch (self->board, scene, area);

  meiro_tube_paint (self->tube, cr, sheet,
                    &(MeiroTubeView){ framing->size, framing->scale_factor,
                                      meiro_viewport_pixel_at (viewport, area.x, area.y),
                                      viewport->scale / meiro_sheet_get_lines (sheet),
                                      scene->calm ? 0 : scene->seconds });
  meiro_scoreboard_write (cr, scene, viewport, framing->size, &self->captions);
}

static void
paint_match (MeiroScreen *self, cairo_t *cr, MeiroPoint size, gboolean calm)
{
  MeiroScene scene = scene_of (self, calm);

  update_board (self);

  MeiroFraming framing = { look_of (&scene), place_level (self, &scene, size), size,
                           gtk_widget_get_scale_factor (GTK_WIDGET (self)) };

  self->shown = framing.viewport;
  if (self->tube != NULL)
    {
      paint_text (self, cr, &scene, &framing);
      return;
    }
  meiro_backdrop_paint (self->backdrop, cr, self->board, &framing);
  paint_actors (cr, &scene, &framing.viewport);
  meiro_minimap_paint (&self->minimap, cr, self->board, &scene, &framing);
  meiro_scoreboard_paint (cr, &scene, &framing.viewport, size, &self->captions);
}

static void
meiro_screen_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MeiroScreen *self = MEIRO_SCREEN (widget);
  MeiroPoint size = { gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  gboolean calm = !adw_get_enable_animations (widget);
  g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, size.x, size.y));

  if (self->show != NULL)
    {
      meiro_show_paint (self->show, cr, size, seconds_of (self, self->show_ticks), calm);
      meiro_scoreboard_paint_footer (cr, size, self->captions.footer);
    }
  else if (self->match != NULL)
    paint_match (self, cr, size, calm);
  else
    {
      meiro_ink_set (cr, MEIRO_NIGHT, 1);
      cairo_paint (cr);
    }
}

static void
update_look (MeiroScreen *self)
{
  g_clear_pointer (&self->tube, meiro_tube_free);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && g_settings_get_boolean (meiro_preferences (), "text-look"))
    self->tube = meiro_tube_new ();
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
meiro_screen_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (meiro_screen_parent_class)->map (widget);
  update_look (MEIRO_SCREEN (widget));
  update_clock (MEIRO_SCREEN (widget));
}

static void
meiro_screen_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (meiro_screen_parent_class)->unmap (widget);
  update_clock (MEIRO_SCREEN (widget));
  meiro_backdrop_forget (MEIRO_SCREEN (widget)->backdrop);
  g_clear_pointer (&MEIRO_SCREEN (widget)->tube, meiro_tube_free);
}

static void
meiro_screen_finalize (GObject *object)
{
  MeiroScreen *self = MEIRO_SCREEN (object);

  forget_board (self);
  meiro_backdrop_free (self->backdrop);
  g_object_unref (self->speaker);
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
  self->speaker = g_object_ref (meiro_application_get_speaker (meiro_application_get ()));
  self->backdrop = meiro_backdrop_new ();
  self->fitted = TRUE;
  self->speed = 1;
  self->shown = (MeiroViewport){ 1, .cell_width = 1 };
  g_signal_connect_object (meiro_preferences (), "changed::text-look", G_CALLBACK (update_look), self,
                           G_CONNECT_SWAPPED);
}

MeiroScreen *
meiro_screen_new (void)
{
  return g_object_new (MEIRO_TYPE_SCREEN, "overflow", GTK_OVERFLOW_HIDDEN, "hexpand", TRUE, "vexpand", TRUE,
                       NULL);
}

void
meiro_screen_set_match (MeiroScreen *self, const MeiroMatch *match)
{
  self->match = match;
  forget_board (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
meiro_screen_set_show (MeiroScreen *self, const MeiroShow *show)
{
  self->show = show;
  self->show_ticks = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const MeiroShow *
meiro_screen_get_show (MeiroScreen *self)
{
  return self->show;
}

void
meiro_screen_set_viewport (MeiroScreen *self, const MeiroViewport *viewport)
{
  self->fitted = viewport == NULL;
  if (viewport != NULL)
    self->viewport = *viewport;
}

void
meiro_screen_set_insights (MeiroScreen *self, MeiroInsights insights)
{
  self->insights = insights;
}

void
meiro_screen_set_aids (MeiroScreen *self, const MeiroPoint *cursor, const guint8 *hints)
{
  self->cursor = cursor;
  self->hints = hints;
}

void
meiro_screen_switch_look (MeiroScreen *self)
{
  g_settings_set_boolean (meiro_preferences (), "text-look", self->tube == NULL);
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
meiro_screen_set_speed (MeiroScreen *self, double speed)
{
  self->speed = speed;
}

void
meiro_screen_sound_tick (MeiroScreen *self, const MeiroEvents *events)
{
  MeiroConductor *conductor = meiro_speaker_get_conductor (self->speaker);

  /* A game of turns has no READY. */
  if (self->match->session->game->turns != NULL && self->match->stage == MEIRO_STAGE_PLAYING
      && self->match->stage_ticks == 1)
    meiro_conductor_play_fanfare (conductor, self->match->session);
  if (self->match->stage != MEIRO_STAGE_READY)
    meiro_conductor_follow (conductor, self->match->session, events);
  else if (self->match->stage_ticks == 1)
    meiro_conductor_play_fanfare (conductor, self->match->session);
}
