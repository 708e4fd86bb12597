/* Shortest paths. A route has a byte for each tile of a board: the way to go from there. */
#pragma once

#include "core/games/maze/rules/board.h"

enum
{
  MAZE_ROUTE_ARRIVED = MEIRO_N_DIRECTIONS,
  MAZE_ROUTE_NONE
};

/* For the player, to the nearest of `goals`. */
guint8 *maze_route_for_player (const MazeBoard *board, const GArray *goals);

/* For a ghost, to one cell. */
guint8 *maze_route_for_ghost (const MazeBoard *board, MeiroPoint goal);

/* For a ghost, to the nearest cell that `player_route` covers. */
guint8 *maze_route_into (const MazeBoard *board, const guint8 *player_route);

static inline gboolean
maze_route_covers (const MazeBoard *board, const guint8 *route, MeiroPoint cell)
{
  return route[maze_board_index (board, cell)] != MAZE_ROUTE_NONE;
}
