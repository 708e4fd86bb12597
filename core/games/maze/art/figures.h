/* The figures shown on a maze before play: the actors at their starts, and an arrow at each wrap. */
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
