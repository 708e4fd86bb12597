/* The MeiroPainter functions for the board: the field and its bricks. In play, the scene draws the shapes. */
#pragma once

#include "core/draw/painter.h"

void bricks_paint_board (cairo_t *cr, const MeiroLevel *level, MeiroRect area, MeiroLook look);
guint32 bricks_distant_colour (MeiroCell cell, const MeiroColours *colours);

GArray *bricks_list_figures (const MeiroLevel *level);
void bricks_paint_figure (cairo_t *cr, const MeiroFigure *figure);
void bricks_paint_swatch (cairo_t *cr, MeiroCell cell, const MeiroColours *colours);
void bricks_paint_token (cairo_t *cr, MeiroCell kind);
