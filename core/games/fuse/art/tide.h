/* The water, and the marks by which a player can tell when it will rise. */
#pragma once

#include "core/draw/painter.h"

/* From a row down, as far as the clip reaches. */
void fuse_paint_water (cairo_t *cr, double surface, double seconds);

/* The row at which the water is drawn. */
double fuse_scene_tide (const MeiroScene *scene);

void fuse_paint_tide (cairo_t *cr, const MeiroScene *scene);
