/* Fireworks, drawn at an age in seconds from their burst. When `calm` they swell slowly and do not glitter.
 */
#pragma once

#include "core/draw/ink.h"

void festival_paint_firework (cairo_t *cr, MeiroVector centre, double radius, guint32 colour, double age,
                              gboolean calm);

/* One that draws the Chaser's face, and lingers. */
void festival_paint_wisp_firework (cairo_t *cr, MeiroVector centre, double radius, guint32 colour, double age,
                                   gboolean calm);
