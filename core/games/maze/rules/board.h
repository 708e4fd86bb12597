/* A maze as actors see it, and the one account of where a step leads.
 *
 * A tile's exits say which steps may be taken, and maze_board_next_cell() says where each ends. That need not
 * be the neighbour, and there need be no step back. A step into a portal ends on its twin. */
#pragma once

#include "core/games/maze/cells.h"

/* Beyond each end of a wrapping row or column. */
#define MAZE_HIDDEN_CELLS 2

/* A ghost plans one cell ahead, so the first hidden cell of the far side is repeated as a third. */
#define MAZE_BOARD_MARGIN (MAZE_HIDDEN_CELLS + 1)

#define MAZE_NO_ITEM (-1)

enum
{
  MAZE_TILE_WALKABLE = 1 << 0,
  MAZE_TILE_GATE = 1 << 1,
  MAZE_TILE_TUNNEL = 1 << 2,
  MAZE_TILE_NO_UP = 1 << 3,
  MAZE_TILE_PELLET = 1 << 4,
  MAZE_TILE_PASSAGE = 1 << 5,    /* Hidden, or a plain corridor on the edge: nobody steers or eats here. */
  MAZE_TILE_PORTAL = 1 << 6,     /* One that has a twin. */
  MAZE_TILE_NEAR_ARROW = 1 << 7, /* One-way, or next to a cell that is. */
};

typedef struct
{
  guint8 flags;
  guint8 player_exits; /* Sets of directions. */
  guint8 ghost_exits;
  MeiroCell kind; /* Floor, if it is hidden. */
  gint32
      item; /* The number of its food or key, or MAZE_NO_ITEM. All the food comes first, in reading order. */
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
  int n_items;
  MeiroPoint portals[MAZE_N_PORTALS][2];
} MazeBoard;

/* The board as eyes see it: they pass arrows and locks. So it has every step that anyone can ever take. */
void maze_board_init (MazeBoard *board, const MeiroLevel *level);

/* The board as everyone else sees it, while this set of keys is held. */
void maze_board_init_with_keys (MazeBoard *board, const MeiroLevel *level, guint keys);

/* A board that has the same tiles. Each must be cleared. */
MazeBoard maze_board_share (const MazeBoard *board);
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

static inline gboolean
maze_board_is_food (const MazeBoard *board, const MazeTile *tile)
{
  return (guint) tile->item < (guint) board->n_food;
}

/* Where whoever reaches the cell's centre is: there, or on a portal's twin. */
static inline MeiroPoint
maze_board_follow_portal (const MazeBoard *board, MeiroPoint cell)
{
  const MazeTile *tile = maze_board_tile (board, cell);

  if (G_LIKELY (!(tile->flags & MAZE_TILE_PORTAL)))
    return cell;

  const MeiroPoint *pair = board->portals[tile->kind - MAZE_PORTAL_1];

  return pair[meiro_point_equal (cell, pair[0])];
}

/* Where a step leads. One past the last hidden cell is left unwrapped, as the arcade's targets need. */
static inline MeiroPoint
maze_board_look (const MazeBoard *board, MeiroPoint cell, MeiroDirection way)
{
  return maze_board_follow_portal (board, meiro_point_move (cell, way, 1));
}

static inline MeiroPoint
maze_board_next_cell (const MazeBoard *board, MeiroPoint cell, MeiroDirection way)
{
  return maze_board_wrap (board, maze_board_look (board, cell, way), 1);
}

/* The cell from which a step this way would lead here, if its exits allow one. */
static inline MeiroPoint
maze_board_previous_cell (const MazeBoard *board, MeiroPoint cell, MeiroDirection way)
{
  return maze_board_wrap (board, meiro_point_move (maze_board_follow_portal (board, cell), way, -1), 1);
}

/* The exits of a ghost that arrives with this heading. Out of a portal it keeps its heading, if that is open.
 */
static inline guint
maze_tile_get_ghost_exits (const MazeTile *tile, MeiroDirection heading)
{
  guint ahead = tile->ghost_exits & meiro_direction_bit (heading);

  return G_UNLIKELY (tile->flags & MAZE_TILE_PORTAL) && ahead != 0 ? ahead : tile->ghost_exits;
}

/* Everyone's speed on the tile, in halves of their own. */
static inline int
maze_tile_get_halves (const MazeTile *tile)
{
  return tile->kind == MAZE_SLOW ? 1 : tile->kind == MAZE_FAST ? 3 : 2;
}

/* Crosses the door cells beyond `home_cell` in a straight line. Returns whether plain floor lies behind them.
 */
gboolean maze_door_leads_out (const MeiroLevel *level, MeiroPoint home_cell, MeiroDirection way,
                              MeiroPoint *outside);
