#pragma once

#include "core/draw/draw.h"

/* The game's name on five lanterns that light in turn, across the top 6 cells of a stage. */
void maze_paint_logo (cairo_t *cr, double seconds);
