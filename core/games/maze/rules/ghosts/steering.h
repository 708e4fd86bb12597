/* How a ghost picks its way: its target, and the exit that it takes toward one. */
#pragma once

#include "core/base/random.h"
#include "core/games/maze/rules/board.h"
#include "core/games/maze/rules/settings.h"

/* What a hunting ghost knows when it decides. All are cells. */
typedef struct
{
  MeiroPoint player;
  MeiroDirection player_motion;
  MeiroPoint own_look;
  MeiroPoint chaser_look;
  MeiroPoint chaser_cell;
  MeiroPoint own_corner;
} MazeTargetInputs;
MeiroPoint maze_chase_target (const MazeBoard *board, MazePersonality personality,
                              const MazeTargetInputs *sighting);

/* The Court rulebook's version. Returns FALSE for a Wanderer that is near enough to turn at random. */
gboolean maze_court_target (MazePersonality personality, const MazeTargetInputs *sighting,
                            MeiroPoint *target);

/* Takes a direction out of a set, unless it is the only one. */
static inline guint
maze_exits_avoiding (guint exits, MeiroDirection direction)
{
  guint others = exits & ~meiro_direction_bit (direction);

  return others != 0 ? others : exits;
}

/* A tile's exits without the way back, except at a dead end. A ghost that comes out of a portal has no way
 * back. */
static inline guint
maze_exits_onward (const MazeTile *tile, MeiroDirection heading)
{
  return G_UNLIKELY (tile->flags & MAZE_TILE_PORTAL)
             ? maze_tile_get_ghost_exits (tile, heading)
             : maze_exits_avoiding (tile->ghost_exits, meiro_direction_opposite (heading));
}

/* Those of `exits` that a ghost may choose when it is neither frightened nor eyes. */
static inline guint
maze_exits_for_hunting (const MazeTile *tile, guint exits)
{
  return tile->flags & MAZE_TILE_NO_UP ? maze_exits_avoiding (exits, MEIRO_UP) : exits;
}

/* The exit that leads nearest to the target, measured in a straight line. */
MeiroDirection maze_steer_toward (const MazeBoard *board, MeiroPoint cell, guint exits, MeiroPoint target);

/* The exit that leads furthest from the target. */
MeiroDirection maze_steer_away (const MazeBoard *board, MeiroPoint cell, guint exits, MeiroPoint target);

/* A uniformly random exit. */
MeiroDirection maze_steer_uniformly (guint exits, MeiroRandom *random);

/* The drawn direction if it is open, or else the next one clockwise that is. */
MeiroDirection maze_steer_at_random (guint exits, MeiroDirection drawn);

/* The preferred direction if it is open, or else the first open one of up, left, down and right. */
static inline MeiroDirection
maze_steer_preferring (guint exits, MeiroDirection preferred)
{
  return exits == 0 || (exits & meiro_direction_bit (preferred)) ? preferred
                                                                 : (MeiroDirection) __builtin_ctz (exits);
}
