/* What stands still in a maze. */
#pragma once

#include "core/draw/painter.h"

void maze_paint_board (cairo_t *cr, const MeiroLevel *level, MeiroRect area, MeiroLook look);
void maze_paint_swatch (cairo_t *cr, MeiroCell cell, guint32 level_colour);
guint32 maze_distant_colour (MeiroCell cell, guint32 level_colour);

/* `pulse` swells it, from 0 to 1. */
void maze_paint_pellet_glow (cairo_t *cr, MeiroVector centre, double pulse);
