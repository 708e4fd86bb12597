/* Paints walls as joined, rounded, glowing outlines. */
#pragma once

#include "core/draw/draw.h"
#include "core/level/level.h"

/* How far a wall's outline lies inside its cells. */
#define MAZE_WALL_INSET 0.3

/* The outlines are only certain to be correct inside `area`. */
void maze_paint_walls (cairo_t *cr, const MeiroLevel *level, MeiroRect area, const MeiroColours *colours);

/* Outlines alone would leave a wall of one cell as small as a dot, and a gap between walls that touch only at
 * a corner. Both would look passable. This widens the one and joins the other, beyond their own cells. */
void maze_paint_wall_additions (cairo_t *cr, const MeiroLevel *level, MeiroRect area,
                                const MeiroColours *colours);

/* Whether the cell is a wall with none beside it, leaving one side out of account. That may be
 * MEIRO_N_DIRECTIONS. */
gboolean maze_is_pillar (const MeiroLevel *level, MeiroPoint cell, MeiroDirection ignored);

/* Paints the current path as a wall. */
void maze_paint_wall_path (cairo_t *cr, const MeiroColours *colours);
