/* The maze game's cells, and the pixels that actors move on. */
#pragma once

#include "core/level/level.h"

#define MAZE_N_PORTALS 6
#define MAZE_N_KEYS 3

/* A set of keys has a bit for each number. */
#define MAZE_N_KEY_SETS (1 << MAZE_N_KEYS)
#define MAZE_ALL_KEYS (MAZE_N_KEY_SETS - 1)

typedef enum
{
  MAZE_WALL,
  MAZE_DOT,
  MAZE_PELLET,
  MAZE_FLOOR,
  MAZE_HOME,
  MAZE_DOOR,
  MAZE_TUNNEL,
  MAZE_PLAYER,
  MAZE_GHOST,
  MAZE_BONUS,
  MAZE_NO_UP,
  MAZE_NO_UP_DOT,
  MAZE_VOID,
  MAZE_ONE_WAY_LEFT,
  MAZE_ONE_WAY_RIGHT,
  MAZE_ONE_WAY_UP,
  MAZE_ONE_WAY_DOWN,
  MAZE_PORTAL_1,
  MAZE_KEY_1 = MAZE_PORTAL_1 + MAZE_N_PORTALS,
  MAZE_LOCK_1 = MAZE_KEY_1 + MAZE_N_KEYS,
  MAZE_SLOW = MAZE_LOCK_1 + MAZE_N_KEYS,
  MAZE_FAST,
  MAZE_N_CELLS,
} MazeCell;

extern const MeiroLevelType maze_level_type;

#define MAZE_CELL_PIXELS 8

/* A lock counts, since it may be opened. */
static inline gboolean
maze_is_walkable (MeiroCell cell)
{
  return cell != MAZE_WALL && cell != MAZE_HOME && cell != MAZE_DOOR && cell != MAZE_VOID;
}

static inline gboolean
maze_is_food (MeiroCell cell)
{
  return cell == MAZE_DOT || cell == MAZE_PELLET || cell == MAZE_NO_UP_DOT;
}

static inline gboolean
maze_is_one_way (MeiroCell cell)
{
  return cell >= MAZE_ONE_WAY_LEFT && cell <= MAZE_ONE_WAY_DOWN;
}

static inline gboolean
maze_is_portal (MeiroCell cell)
{
  return cell >= MAZE_PORTAL_1 && cell < MAZE_KEY_1;
}

static inline gboolean
maze_is_key (MeiroCell cell)
{
  return cell >= MAZE_KEY_1 && cell < MAZE_LOCK_1;
}

static inline gboolean
maze_is_lock (MeiroCell cell)
{
  return cell >= MAZE_LOCK_1 && cell < MAZE_SLOW;
}

/* Whether it has a say in where a step leads, besides being open or not. */
static inline gboolean
maze_directs_steps (MeiroCell cell)
{
  return maze_is_one_way (cell) || maze_is_portal (cell) || maze_is_lock (cell);
}

static inline MazeCell
maze_one_way_toward (MeiroDirection way)
{
  static const MazeCell arrows[] = { MAZE_ONE_WAY_UP, MAZE_ONE_WAY_LEFT, MAZE_ONE_WAY_DOWN,
                                     MAZE_ONE_WAY_RIGHT };

  return arrows[way];
}

/* Whether the cell is an arrow that forbids moving this way. */
static inline gboolean
maze_points_against (MeiroCell cell, MeiroDirection way)
{
  return cell == maze_one_way_toward (meiro_direction_opposite (way));
}

/* The set of keys that entering the cell adds. */
static inline guint
maze_keys_in (MeiroCell cell)
{
  return maze_is_key (cell) ? 1U << (cell - MAZE_KEY_1) : 0;
}

/* The set of keys that entering the cell needs. */
static inline guint
maze_keys_for (MeiroCell cell)
{
  return maze_is_lock (cell) ? 1U << (cell - MAZE_LOCK_1) : 0;
}

/* Whether the player can stand on the cell. FALSE outside the level. */
static inline gboolean
maze_walkable_at (const MeiroLevel *level, MeiroPoint cell)
{
  return meiro_level_contains (level, cell) && maze_is_walkable (meiro_level_get (level, cell));
}

/* For a cell on the `outward` edge, the cell at the other end of its row or column. */
static inline MeiroPoint
maze_opposite_end (const MeiroLevel *level, MeiroPoint cell, MeiroDirection outward)
{
  return meiro_point_move (cell, outward,
                           1 - (meiro_direction_is_vertical (outward) ? level->height : level->width));
}

/* Whether a step from `cell` leaves the level. */
static inline gboolean
maze_is_edge (const MeiroLevel *level, MeiroPoint cell, MeiroDirection outward)
{
  return !meiro_level_contains (level, meiro_point_move (cell, outward, 1));
}

static inline gboolean
maze_wraps (const MeiroLevel *level, MeiroPoint cell, MeiroDirection outward)
{
  return maze_is_edge (level, cell, outward) && maze_walkable_at (level, cell)
         && maze_walkable_at (level, maze_opposite_end (level, cell, outward));
}

/* The shift rounds down for the negative pixels of hidden cells too. */
static inline MeiroPoint
maze_cell_of (MeiroPoint pixel)
{
  return (MeiroPoint){ pixel.x >> 3, pixel.y >> 3 };
}

static inline MeiroPoint
maze_centre_of (MeiroPoint cell)
{
  return (MeiroPoint){ cell.x * MAZE_CELL_PIXELS + 3, cell.y * MAZE_CELL_PIXELS + 4 };
}

static inline MeiroPoint
maze_between (MeiroPoint first_cell, MeiroPoint last_cell)
{
  MeiroPoint first = maze_centre_of (first_cell);
  MeiroPoint last = maze_centre_of (last_cell);

  return (MeiroPoint){ (first.x + last.x) / 2, (first.y + last.y) / 2 };
}

/* Whether a pixel is level with its cell's centre, along the axis of a direction. */
static inline gboolean
maze_is_centred (MeiroPoint pixel, MeiroDirection direction)
{
  return ((meiro_direction_is_vertical (direction) ? pixel.y - 4 : pixel.x - 3) & 7) == 0;
}

/* Finds the first player or bonus cell. `pixel` is its centre, or its boundary with a second one. */
gboolean maze_find_spot (const MeiroLevel *level, MazeCell kind, MeiroPoint *pixel);
