#include "core/games/bricks/art/actors.h"
#include "core/games/bricks/art/board.h"
#include "core/games/bricks/art/scene.h"
#include "core/games/bricks/art/sprites.h"
#include "core/games/bricks/module.h"

static void
update_board (MeiroLevel *board, const MeiroSession *session)
{
  for (MeiroPoint cell = { 0, 0 }; cell.y < board->height; cell.y++)
    for (cell.x = 0; cell.x < board->width; cell.x++)
      meiro_level_set (board, cell, bricks_state_get (session->setup, session->state, cell));
}

static void
paint_life (cairo_t *cr)
{
  cairo_scale (cr, 1.5, 1.5);
  bricks_paint_ball (cr, BRICKS_BALL_LIGHT, 0.5);
}

static void
paint_emblem (cairo_t *cr, const MeiroSession *session)
{
  MeiroCell brick = (session->options.difficulty - 1) % (BRICKS_PINK + 1);

  if (!meiro_sprite_begin (cr, (MeiroVector){ 0, 0 }, "level's brick %d", brick))
    return;
  cairo_scale (cr, 0.85, 0.85);
  bricks_paint_brick (cr, brick);
  meiro_sprite_end (cr);
}

const MeiroPainter bricks_painter = {
  .paint_board = bricks_paint_board,
  .distant_colour = bricks_distant_colour,
  .list_figures = bricks_list_figures,
  .paint_figure = bricks_paint_figure,
  .paint_swatch = bricks_paint_swatch,
  .paint_token = bricks_paint_token,
  .paint_shape = bricks_paint_shape,
  .update_board = update_board,
  .paint_scene = bricks_paint_scene,
  .paint_rival = bricks_paint_rival,
  .paint_debug_overlay = bricks_paint_debug_overlay,
  .list_timers = bricks_list_timers,
  .paint_blips = bricks_paint_blips,
  .focus = bricks_scene_focus,
  .text_lines = 1,
  .paint_text = bricks_paint_text,
  .paint_life = paint_life,
  .paint_emblem = paint_emblem,
  .introduction = &bricks_introduction,
};
