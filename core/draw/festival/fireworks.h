/* Fireworks, `age` seconds after the burst. With `reduce_motion` they fade in slowly and do not glitter. */
#pragma once

#include "core/draw/draw.h"

void festival_paint_firework (cairo_t *cr, MeiroVector centre, double radius, guint32 colour, double age,
                              gboolean reduce_motion);
