/* Shows where one cell meets the next. It goes over the board, so that it shows on solid cells too. */
#pragma once

#include "core/draw/draw.h"

void meiro_editing_grid_paint (cairo_t *cr, MeiroRect area, int cell_width, double scale);
