/* Paints the tiles, stones and marks of Noughts. */
#pragma once

#include "core/draw/draw.h"
#include "core/games/noughts/cells.h"

#define NOUGHTS_LINE_COLOUR 0xFFF2C8

guint32 noughts_mark_colour (NoughtsCell side);

void noughts_paint_tile (cairo_t *cr, MeiroVector centre, guint32 level_colour);
void noughts_paint_stone (cairo_t *cr, MeiroVector centre);

/* `progress` is how much of each has been drawn, from 0 to 1. */
void noughts_paint_mark (cairo_t *cr, MeiroVector centre, NoughtsCell side, double progress, double alpha);
void noughts_paint_line (cairo_t *cr, MeiroVector from, MeiroVector to, double progress);
