/* The MeiroPainter functions for a stage's board and its starting figures. */
#pragma once

#include "core/draw/painter.h"

void fuse_paint_board (cairo_t *cr, const MeiroLevel *level, MeiroRect area, MeiroLook look);
/* A festival's red and white curtain, along the top row. */
void fuse_paint_finish (cairo_t *cr, MeiroRect area, gboolean is_lit);
guint32 fuse_distant_colour (MeiroCell cell, const MeiroColours *colours);
void fuse_paint_swatch (cairo_t *cr, MeiroCell cell, const MeiroColours *colours);

GArray *fuse_list_figures (const MeiroLevel *level);
void fuse_paint_figure (cairo_t *cr, const MeiroFigure *figure);

/* Burning cells become floor, since the scene paints them. */
void fuse_update_board (MeiroLevel *board, const MeiroSession *session);
