/* How eyes find their doorstep. */
#pragma once

#include "core/games/maze/rules/board.h"

/* Returns a route, or NULL if `may_steer` and the arcade's steering always reaches the doorstep. */
guint8 *maze_way_home_new (const MazeBoard *board, MeiroPoint doorstep, gboolean may_steer);
