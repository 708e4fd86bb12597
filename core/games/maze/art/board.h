/* Paints a maze's board: walls, doors and food. */
#pragma once

#include "core/draw/painter.h"
#include "core/games/maze/cells.h"

#define MAZE_TUNNEL_COLOUR 0x5FE0B0

void maze_paint_board (cairo_t *cr, const MeiroLevel *level, MeiroRect area, MeiroLook look);
int maze_reach_of_change (const MeiroLevel *level, MeiroPoint cell, MeiroCell was);
void maze_paint_swatch (cairo_t *cr, MeiroCell cell, const MeiroColours *colours);
void maze_paint_tile (cairo_t *cr, MeiroCell cell, const MeiroColours *colours);
guint32 maze_distant_colour (MeiroCell cell, const MeiroColours *colours);

/* A lantern's orange, unless the food has a colour of its own. */
guint32 maze_pellet_colour (const MeiroColours *colours);

/* Converts a pixel of the rules to drawing units. A cell's centre is its pixel (3, 4). */
static inline MeiroVector
maze_place_of (MeiroPoint pixel)
{
  return (MeiroVector){ (pixel.x + 1.0) / MAZE_CELL_PIXELS, (double) pixel.y / MAZE_CELL_PIXELS };
}
