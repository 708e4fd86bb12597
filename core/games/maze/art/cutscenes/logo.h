/* The logo of the attract mode. */
#pragma once

#include "core/draw/draw.h"

/* The game's name on five lanterns that light in turn, across the top 6 cells of a cutscene. */
void maze_paint_logo (cairo_t *cr, double seconds);
