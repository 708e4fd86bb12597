/* A maze as actors see it: the exits of each cell, including the hidden cells of its wraps. */
#pragma once

#include "core/games/maze/cells.h"

/* Beyond each end of a wrapping row or column. */
#define MAZE_HIDDEN_CELLS 2

/* A ghost plans one cell ahead, so the first hidden cell of the far side is repeated as a third. */
#define MAZE_BOARD_MARGIN (MAZE_HIDDEN_CELLS + 1)

#define MAZE_NO_FOOD (-1)

enum
{
  MAZE_TILE_WALKABLE = 1 << 0,
  MAZE_TILE_GATE = 1 << 1,
  MAZE_TILE_SLOW = 1 << 2,
  MAZE_TILE_NO_UP = 1 << 3,
  MAZE_TILE_PELLET = 1 << 4,
  MAZE_TILE_PASSAGE = 1 << 5, /* Hidden, or a plain corridor on the edge: nobody steers or eats here. */
};

typedef struct
{
  guint8 flags;
  guint8 player_exits; /* Sets of directions. */
  guint8 ghost_exits;
  gint32 food; /* The index of its food, in reading order, or MAZE_NO_FOOD. */
} MazeTile;

/* Loops with `member` as each set bit, from the lowest up. For sets of directions or of ghosts. */
#define maze_for_each(member, set)                                                                           \
  for (int member##_left = (int) (set), member;                                                              \
       member##_left != 0 && ((member) = __builtin_ctz (member##_left), TRUE);                               \
       member##_left &= member##_left - 1)

typedef struct
{
  int width, height;
  int stride;
  int n_tiles;
  MazeTile *tiles;
  const MazeTile *origin; /* The tile of cell 0, 0. */
  int n_food;
} MazeBoard;

void maze_board_init (MazeBoard *board, const MeiroLevel *level);
void maze_board_clear (MazeBoard *board);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeBoard, maze_board_clear)

static inline int
maze_board_index (const MazeBoard *board, MeiroPoint cell)
{
  return (cell.y + MAZE_BOARD_MARGIN) * board->stride + cell.x + MAZE_BOARD_MARGIN;
}

static inline MeiroPoint
maze_board_cell (const MazeBoard *board, int index)
{
  return (MeiroPoint){ index % board->stride - MAZE_BOARD_MARGIN, index / board->stride - MAZE_BOARD_MARGIN };
}

static inline const MazeTile *
maze_board_tile (const MazeBoard *board, MeiroPoint cell)
{
  return &board->origin[cell.y * board->stride + cell.x];
}

/* Wraps a coordinate that has run off either end. `unit` is 1 for cells, or 8 for pixels. */
static inline int
maze_wrap (int coordinate, int side, int unit)
{
  int period = (side + 2 * MAZE_HIDDEN_CELLS) * unit;

  if (G_LIKELY ((guint) (coordinate + MAZE_HIDDEN_CELLS * unit) < (guint) period))
    return coordinate;
  return coordinate < 0 ? coordinate + period : coordinate - period;
}

static inline MeiroPoint
maze_board_wrap (const MazeBoard *board, MeiroPoint point, int unit)
{
  return (MeiroPoint){ maze_wrap (point.x, board->width, unit), maze_wrap (point.y, board->height, unit) };
}

static inline MeiroPoint
maze_board_next_cell (const MazeBoard *board, MeiroPoint cell, MeiroDirection way)
{
  return maze_board_wrap (board, meiro_point_move (cell, way, 1), 1);
}

/* Crosses the door cells beyond `home_cell` in a straight line. Returns whether floor lies behind them. */
gboolean maze_door_leads_out (const MeiroLevel *level, MeiroPoint home_cell, MeiroDirection way,
                              MeiroPoint *outside);
