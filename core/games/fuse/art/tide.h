/* Paints the water, and the markers that show when it will rise. */
#pragma once

#include "core/draw/painter.h"

/* Paints from `surface` down to the bottom of the clip. */
void fuse_paint_water (cairo_t *cr, double surface, double seconds);

/* The row of the water's surface, interpolated between turns. */
double fuse_scene_tide (const MeiroScene *scene);

void fuse_paint_tide (cairo_t *cr, const MeiroScene *scene);
