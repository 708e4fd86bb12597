/* The maze in the text look. */
#pragma once

#include "core/draw/painter.h"

void maze_sketch (MeiroSheet *sheet, const MeiroLevel *board, const MeiroScene *scene);
