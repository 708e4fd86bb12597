/* Paints a maze's board: walls, doors and food. */
#pragma once

#include "core/draw/painter.h"
#include "core/games/maze/cells.h"

#define MAZE_PELLET_COLOUR 0xFFB04A
#define MAZE_TUNNEL_COLOUR 0x5FE0B0

void maze_paint_board (cairo_t *cr, const MeiroLevel *level, MeiroRect area, MeiroLook look);
int maze_reach_of_change (const MeiroLevel *level, MeiroPoint cell, MeiroCell was);
void maze_paint_swatch (cairo_t *cr, MeiroCell cell, guint32 level_colour);
guint32 maze_distant_colour (MeiroCell cell, guint32 level_colour);

/* Converts a pixel of the rules to drawing units. A cell's centre is its pixel (3, 4). */
static inline MeiroVector
maze_place_of (MeiroPoint pixel)
{
  return (MeiroVector){ (pixel.x + 1.0) / MAZE_CELL_PIXELS, (double) pixel.y / MAZE_CELL_PIXELS };
}
