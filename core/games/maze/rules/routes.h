/* Shortest paths. A route has a byte for each tile of a board: the way to go from there. */
#pragma once

#include "core/games/maze/rules/board.h"

enum
{
  MAZE_ROUTE_ARRIVED = MEIRO_N_DIRECTIONS,
  MAZE_ROUTE_NONE
};

typedef enum
{
  MAZE_WALKER_PLAYER,
  MAZE_WALKER_GHOST,
  MAZE_WALKER_EYES, /* Unlike a ghost, they may leave a portal by any exit. */
} MazeWalker;

/* To the nearest of `goals`. */
guint8 *maze_route_new (const MazeBoard *board, MazeWalker walker, const MeiroPoint *goals, guint n_goals);

static inline gboolean
maze_route_covers (const MazeBoard *board, const guint8 *route, MeiroPoint cell)
{
  return route[maze_board_index (board, cell)] != MAZE_ROUTE_NONE;
}
