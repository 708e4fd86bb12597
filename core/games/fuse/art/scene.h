/* All that moves in a game of Fuse. */
#pragma once

#include "core/draw/painter.h"

void fuse_paint_scene (cairo_t *cr, const MeiroScene *scene);
void fuse_paint_blips (cairo_t *cr, const MeiroScene *scene, double radius);
MeiroVector fuse_scene_focus (const MeiroScene *scene);
