/* Fireworks, drawn at an age in seconds from their burst. When `reduce_motion` they swell slowly and do not
 * glitter.
 */
#pragma once

#include "core/draw/draw.h"

void festival_paint_firework (cairo_t *cr, MeiroVector centre, double radius, guint32 colour, double age,
                              gboolean reduce_motion);

/* One that draws the Chaser's face, and lingers. */
void festival_paint_face_firework (cairo_t *cr, MeiroVector centre, double radius, guint32 colour, double age,
                                   gboolean reduce_motion);
