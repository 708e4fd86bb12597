/* The scenery that the cutscenes share: a festival at night. */
#pragma once

#include "core/draw/cutscene.h"

/* The y of the ground. */
#define FESTIVAL_GROUND 16.0

#define FESTIVAL_VERMILION 0xD9402F
#define FESTIVAL_CREAM 0xFFF1D6
#define FESTIVAL_TIMBER 0x6B3F2A
#define FESTIVAL_SHADOW 0x0A0A1E

/* The sky is the dusk with stars. */
void festival_paint_dusk (cairo_t *cr, guint32 horizon);
void festival_paint_sky (cairo_t *cr, guint32 horizon, double seconds, gboolean reduce_motion);

/* `camera` is how far the view has moved to the right. Far things move less. */
void festival_paint_hills (cairo_t *cr, double camera);
void festival_paint_street (cairo_t *cr, double camera);

/* Rings of light between two radii. They cost far less than a large glow. */
void festival_paint_halo (cairo_t *cr, MeiroVector centre, double inner, double outer, guint32 colour,
                          double alpha);

void festival_paint_moon (cairo_t *cr, MeiroVector centre, double radius);
void festival_paint_torii (cairo_t *cr, MeiroVector foot, double height, guint32 colour);

/* `shut` runs from 0 to 1 as its blind comes down. */
#define FESTIVAL_COUNTER (FESTIVAL_GROUND - 2.6)
void festival_paint_stall (cairo_t *cr, double x, guint32 colour, double shut);

/* A lantern that hangs from the origin, about 2 units across and 2.5 down. */
#define FESTIVAL_LAMP_MIDDLE 1.35
void festival_paint_lamp (cairo_t *cr, guint32 colour, double brightness);
void festival_paint_lamp_string (cairo_t *cr, MeiroVector from, MeiroVector to, int n_lamps, double seconds);
