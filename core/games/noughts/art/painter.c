#include "core/games/noughts/art/pieces.h"
#include "core/games/noughts/art/scene.h"
#include "core/games/noughts/module.h"
#include "core/games/noughts/rules/state.h"

#include <glib/gi18n.h>

#define SECONDS_PER_MOVE 0.55

static void
paint_cell (cairo_t *cr, MeiroVector centre, MeiroCell cell, guint32 level_colour)
{
  noughts_paint_tile (cr, centre, level_colour);
  if (cell == NOUGHTS_STONE)
    noughts_paint_stone (cr, centre);
  else if (cell != NOUGHTS_EMPTY)
    noughts_paint_mark (cr, centre, cell, 1, 1);
}

static void
paint_board (cairo_t *cr, const MeiroLevel *level, MeiroRect area, MeiroLook look)
{
  guint32 colour = meiro_painter_level_colour (level);

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      paint_cell (cr, meiro_draw_centre ((MeiroPoint){ x, y }), meiro_level_get (level, (MeiroPoint){ x, y }),
                  colour);
}

static guint32
distant_colour (MeiroCell cell, const MeiroColours *colours)
{
  return cell <= NOUGHTS_CROSS ? noughts_mark_colour (cell)
                               : meiro_colour_mix (MEIRO_NIGHT, colours->of[MEIRO_COLOUR_MAIN],
                                                   cell == NOUGHTS_STONE ? 0.6 : 0.2);
}

static void
paint_swatch (cairo_t *cr, MeiroCell cell, const MeiroColours *colours)
{
  cairo_save (cr);
  cairo_scale (cr, 2, 2);
  paint_cell (cr, (MeiroVector){ 0, 0 }, cell, colours->of[MEIRO_COLOUR_MAIN]);
  cairo_restore (cr);
}

static void
update_board (MeiroLevel *board, const MeiroSession *session)
{
  const NoughtsState *state = session->state;

  session->rules->two_players->copy_marks (state, board);
  if (state->last_move != NOUGHTS_NO_MOVE)
    board->cells[state->last_move] = NOUGHTS_EMPTY;
}

static MeiroVector
focus (const MeiroScene *scene)
{
  return (MeiroVector){ scene->session->level->width / 2.0, scene->session->level->height / 2.0 };
}

/* ○ makes two threats at once, and × can stop only one. */
static void
paint_introduction (cairo_t *cr, double seconds, gboolean reduce_motion)
{
  static const MeiroPoint moves[] = { { 1, 1 }, { 1, 0 }, { 0, 0 }, { 2, 2 }, { 0, 1 }, { 2, 1 }, { 0, 2 } };
  const int n_moves = G_N_ELEMENTS (moves);
  double time = seconds / SECONDS_PER_MOVE - 1.5;

  meiro_draw_set (cr, MEIRO_LAMPLIGHT, 1);
  meiro_draw_text (cr, _ ("Noughts"), MEIRO_CUTSCENE_WIDTH / 2.0, 2.2, 2.4, 0.5);
  meiro_draw_set (cr, MEIRO_WHITE, 0.85);
  meiro_draw_text (cr, _ ("Take turns, and be the first to make a line"), MEIRO_CUTSCENE_WIDTH / 2.0, 17.6,
                   0.95, 0.5);
  cairo_translate (cr, MEIRO_CUTSCENE_WIDTH / 2.0 - 5.7, 4.6);
  cairo_scale (cr, 3.8, 3.8);
  for (int y = 0; y < 3; y++)
    for (int x = 0; x < 3; x++)
      noughts_paint_tile (cr, meiro_draw_centre ((MeiroPoint){ x, y }),
                          meiro_common_settings[MEIRO_COLOUR].usual);
  for (int i = 0; i < n_moves && i < time; i++)
    noughts_paint_mark (cr, meiro_draw_centre (moves[i]), i % 2, MIN (2 * (time - i), 1), 1);
  noughts_paint_line (cr, meiro_draw_centre (moves[2]), meiro_draw_centre (moves[n_moves - 1]),
                      time - n_moves);
}

static const MeiroCutscene introduction = { "noughts-tune", 7, paint_introduction };

const MeiroPainter noughts_painter = {
  .paint_board = paint_board,
  .distant_colour = distant_colour,
  .list_figures = meiro_painter_list_no_figures,
  .paint_swatch = paint_swatch,
  .update_board = update_board,
  .paint_scene = noughts_paint_scene,
  .focus = focus,
  .paint_text = noughts_paint_text,
  .introduction = &introduction,
};
