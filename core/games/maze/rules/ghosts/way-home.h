/* How eyes find their doorstep. */
#pragma once

#include "core/games/maze/rules/board.h"

/* NULL where eyes may steer straight for the doorstep, as in the arcade, and that always gets there.
 * Otherwise a route. */
guint8 *maze_way_home_new (const MazeBoard *board, MeiroPoint doorstep, gboolean may_steer);
