/* The lamps and fireflies on either side of a stage. */
#pragma once

#include "core/draw/painter.h"

void fuse_paint_banks (cairo_t *cr, const MeiroLevel *level, double seconds);
