/* Keeps bots and the solver from a step that cannot be undone, while there is still something to take before
 * it.
 *
 * The cells from which the player can get back to its start are one zone. Elsewhere, a zone is a set of cells
 * that can all be reached from each other. */
#pragma once

#include "core/games/maze/rules/state.h"

typedef struct MazeZones MazeZones;

MazeZones *maze_zones_new (const MazeSetup *setup);

void maze_zones_free (MazeZones *zones);

/* The graph for these keys, without the player's exits from one zone into another. It is the setup's own
 * array where there are none. */
const MazeNode *maze_zones_get_nodes (MazeZones *zones, guint keys);

/* Whether the tile has food, or a key that would open something. */
static inline gboolean
maze_state_has_goal (const MazeSetup *setup, const MazeState *state, const MazeTile *tile)
{
  return maze_state_has_food (setup, state, tile)
         || (maze_keys_in (tile->kind) & setup->layout.locks & ~state->keys);
}

/* Whether the player could get back to its start from the cell, with these keys. */
static inline gboolean
maze_can_return (const MazeSetup *setup, guint keys, MeiroPoint cell)
{
  return (setup->layout.reach.returns[maze_board_index (&setup->layout.board, cell)] & 1U << keys) != 0;
}
