/* What stands on a maze before it is played: the actors at their starts, and the arrows of its wraps. */
#pragma once

#include "core/draw/painter.h"

enum
{
  MAZE_FIGURE_ARROW,
  MAZE_FIGURE_BONUS_ITEM,
  MAZE_FIGURE_GHOST,
  MAZE_FIGURE_PLAYER
};

GArray *maze_list_figures (const MeiroLevel *level);
void maze_paint_figure (cairo_t *cr, const MeiroFigure *figure);
