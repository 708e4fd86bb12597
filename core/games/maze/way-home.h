/* How eyes find their doorstep. */
#pragma once

#include "core/games/maze/board.h"

/* NULL where steering straight for the doorstep always gets there, as in the arcade. Otherwise a route. */
guint8 *maze_way_home_new (const MazeBoard *board, MeiroPoint doorstep);
