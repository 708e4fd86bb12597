/* Paints walls as joined, rounded, glowing outlines. */
#pragma once

#include "core/draw/draw.h"
#include "core/level/level.h"

/* How far a wall's outline lies inside its cells. */
#define MAZE_WALL_INSET 0.3

/* The outlines are only certain to be correct inside `area`. */
void maze_paint_walls (cairo_t *cr, const MeiroLevel *level, MeiroRect area, guint32 colour);

/* Paints the current path as a wall. */
void maze_paint_wall_path (cairo_t *cr, guint32 colour);
