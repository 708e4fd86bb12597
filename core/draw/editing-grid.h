/* Shows where the level ends, and where one cell meets the next. */
#pragma once

#include "core/draw/draw.h"

void meiro_editing_grid_paint (cairo_t *cr, MeiroRect area, int cell_width, double scale);
