#include "core/games/fuse/art/board.h"
#include "core/games/fuse/art/scene.h"
#include "core/games/fuse/art/sprites.h"
#include "core/games/fuse/art/tide.h"
#include "core/games/fuse/module.h"
#include "core/games/fuse/rules/state.h"

#include <math.h>

/* With the usual lead, this keeps the buoy in view as well. */
#define ROWS_IN_VIEW 17
#define LEAST_ROWS_AHEAD 4.5

static double
foot_of_view (const MeiroScene *scene)
{
  return fmin (fuse_scene_tide (scene) + 1, fuse_scene_focus (scene).y + ROWS_IN_VIEW - LEAST_ROWS_AHEAD);
}

static gboolean
is_getting_ready (const MeiroScene *scene)
{
  return ((const FuseState *) scene->session->state)->phase == FUSE_PHASE_READY;
}

static void
paint_life (cairo_t *cr)
{
  cairo_scale (cr, 1.4, 1.4);
  fuse_paint_rocket (cr);
}

/* Shows how much fuel is still unlit. */
static void
paint_emblem (cairo_t *cr, const MeiroSession *session)
{
  g_autofree char *count = g_strdup_printf ("%d", meiro_session_status (session).food_left);

  if (!meiro_sprite_begin (cr, (MeiroVector){ 0, 0 }, "debris left %s", count))
    return;
  fuse_paint_swatch (cr, FUSE_DEBRIS, &(MeiroColours){ 0 });
  meiro_draw_set (cr, MEIRO_WHITE, 1);
  meiro_draw_text (cr, count, -1, 0, 1.2, 1);
  meiro_sprite_end (cr);
}

const MeiroPainter fuse_painter = {
  .paint_board = fuse_paint_board,
  .distant_colour = fuse_distant_colour,
  .list_figures = fuse_list_figures,
  .paint_figure = fuse_paint_figure,
  .paint_swatch = fuse_paint_swatch,
  .update_board = fuse_update_board,
  .paint_scenery = fuse_paint_banks,
  .paint_scene = fuse_paint_scene,
  .paint_rival = fuse_paint_rival,
  .advise = fuse_advise,
  .paint_debug_overlay = fuse_paint_debug_overlay,
  .list_timers = fuse_list_timers,
  .paint_blips = fuse_paint_blips,
  .focus = fuse_scene_focus,
  .rows_in_view = ROWS_IN_VIEW,
  .foot_of_view = foot_of_view,
  .is_getting_ready = is_getting_ready,
  .text_lines = 1,
  .paint_text = fuse_paint_text,
  .paint_life = paint_life,
  .paint_emblem = paint_emblem,
  .introduction = &fuse_introduction,
};
