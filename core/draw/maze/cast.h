/* The actors of a maze: where they start, and where they are. */
#pragma once

#include "core/draw/painter.h"

void maze_paint_cast (cairo_t *cr, const MeiroLevel *level);
void maze_paint_scene (cairo_t *cr, const MeiroScene *scene);
MeiroVector maze_scene_focus (const MeiroScene *scene);
