#pragma once

#include "core/draw/painter.h"

void fuse_paint_text (MeiroTextGrid *grid, const MeiroLevel *board, const MeiroScene *scene);
