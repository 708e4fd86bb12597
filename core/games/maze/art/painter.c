#include "core/games/maze/art/board.h"
#include "core/games/maze/art/cutscenes/cutscenes.h"
#include "core/games/maze/art/devices.h"
#include "core/games/maze/art/figures.h"
#include "core/games/maze/art/scene.h"
#include "core/games/maze/art/sprites.h"
#include "core/games/maze/module.h"
#include "core/games/maze/rules/state.h"

static void
update_board (MeiroLevel *board, const MeiroSession *session)
{
  const MazeSetup *setup = session->setup;
  const MazeState *state = session->state;

  for (int y = 0; y < board->height; y++)
    {
      const MazeTile *tile = maze_board_tile (&setup->layout.board, (MeiroPoint){ 0, y });
      MeiroCell *cell = board->cells + meiro_level_index (board, (MeiroPoint){ 0, y });

      for (const MazeTile *end = tile + board->width; tile < end; tile++, cell++)
        if (maze_is_key (tile->kind))
          *cell = maze_state_has_item (setup, state, tile) ? tile->kind : MAZE_FLOOR;
        else if (maze_is_lock (tile->kind))
          *cell = maze_keys_for (tile->kind) & state->keys ? MAZE_FLOOR : tile->kind;
        else if (tile->kind == MAZE_NO_UP_DOT)
          *cell = maze_state_has_item (setup, state, tile) ? MAZE_NO_UP_DOT : MAZE_NO_UP;
        else if (tile->item != MAZE_NO_ITEM)
          *cell = !maze_state_has_item (setup, state, tile)                  ? MAZE_FLOOR
                  : (tile->flags & MAZE_TILE_PELLET) && setup->rules.pellets ? MAZE_PELLET
                                                                             : MAZE_DOT;
    }
}

static gboolean
is_getting_ready (const MeiroScene *scene)
{
  return ((const MazeState *) scene->session->state)->phase == MAZE_PHASE_READY;
}

static void
paint_life (cairo_t *cr)
{
  maze_paint_player (cr, MEIRO_RIGHT, 0.5);
}

static void
paint_emblem (cairo_t *cr, const MeiroSession *session)
{
  maze_show_bonus_item (cr, (MeiroVector){ 0, 0 }, ((const MazeSetup *) session->setup)->rules.bonus_item);
}

const MeiroPainter maze_painter = {
  .paint_board = maze_paint_board,
  .reach_of_change = maze_reach_of_change,
  .distant_colour = maze_distant_colour,
  .list_figures = maze_list_figures,
  .paint_figure = maze_paint_figure,
  .list_links = maze_list_links,
  .paint_swatch = maze_paint_swatch,
  .paint_tile = maze_paint_tile,
  .update_board = update_board,
  .paint_scene = maze_paint_scene,
  .paint_rival = maze_paint_rival,
  .paint_debug_overlay = maze_paint_debug_overlay,
  .list_timers = maze_list_timers,
  .paint_blips = maze_paint_blips,
  .focus = maze_scene_focus,
  .is_getting_ready = is_getting_ready,
  .text_lines = 1,
  .paint_text = maze_paint_text,
  .paint_life = paint_life,
  .paint_emblem = paint_emblem,
  .introduction = &maze_introduction,
  .intermissions = maze_intermissions,
  .n_intermissions = MAZE_N_INTERMISSIONS,
};
