/* Paints a game of Noughts in progress, as graphics and in the text look. */
#pragma once

#include "core/draw/painter.h"

void noughts_paint_scene (cairo_t *cr, const MeiroScene *scene);
void noughts_paint_text (MeiroTextGrid *grid, const MeiroLevel *board, const MeiroScene *scene);
