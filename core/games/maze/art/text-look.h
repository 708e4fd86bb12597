/* The maze in the text look. */
#pragma once

#include "core/draw/painter.h"

void maze_paint_text (MeiroTextGrid *grid, const MeiroLevel *board, const MeiroScene *scene);
