/* What changes on a board of Noughts, in each look. */
#pragma once

#include "core/draw/painter.h"

void noughts_paint_scene (cairo_t *cr, const MeiroScene *scene);
void noughts_paint_text (MeiroTextGrid *grid, const MeiroLevel *board, const MeiroScene *scene);
