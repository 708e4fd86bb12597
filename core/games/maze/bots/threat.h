/* A bot's estimate of how soon a ghost could reach each cell. Times are in half-ticks. */
#pragma once

#include "core/games/maze/rules/state.h"

#define MAZE_SAFE G_MAXINT

typedef struct MazeThreat MazeThreat;

MazeThreat *maze_threat_new (const MazeSetup *setup);
void maze_threat_free (MazeThreat *threat);

/* Recomputes the times, following every path that the ghosts might take until `horizon`. */
void maze_threat_assess (MazeThreat *threat, const MazeState *state, int horizon);

/* For each node, the time after the last assessment at which a ghost could enter it, or MAZE_SAFE. */
const gint32 *maze_threat_get_times (const MazeThreat *threat);

/* The same, but in a dead end the time by which a player who takes `cell_time` a cell must start back. */
int maze_threat_get_safe_time (const MazeThreat *threat, int node, int cell_time);

static inline int
maze_half_ticks_for (int pixels, int pace)
{
  return pixels * MAZE_FULL_PACE / pace;
}

/* The time to cross a tile, for an actor that takes `time` on plain floor. */
static inline int
maze_time_on (const MazeTile *tile, int time)
{
  return G_LIKELY (tile->kind < MAZE_SLOW) ? time : time * 2 / maze_tile_get_halves (tile);
}

static inline int
maze_player_cell_time (const MazeSetup *setup)
{
  return maze_half_ticks_for (MAZE_CELL_PIXELS, setup->rules.player_paces[MAZE_PLAYER_NORMAL]);
}
