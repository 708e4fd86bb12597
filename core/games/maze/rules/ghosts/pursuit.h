/* The pursuit of the player by two ghosts, solved for every position. Positions are nodes of the graph.
 *
 * In one step each ghost moves to an adjacent cell. The player sees their moves, and at the same time moves
 * or stays. The player is caught by ending on a ghost's cell, or by swapping places with a ghost. */
#pragma once

#include "core/games/maze/rules/graph.h"

#include <gio/gio.h>

#define MAZE_MAX_PURSUIT_NODES 512
#define MAZE_NEVER G_MAXINT

typedef struct MazePursuit MazePursuit;

typedef struct
{
  int from, to;
} MazeStride;

/* The graph must be of a reversible maze, and must outlive the table. */
MazePursuit *maze_pursuit_new (const MazeGraph *graph);
/* Call it once, on any thread: the queries below wait for it. A cancelled table can only be freed. */
void maze_pursuit_solve (MazePursuit *pursuit, GCancellable *cancellable);
void maze_pursuit_free (MazePursuit *pursuit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazePursuit, maze_pursuit_free)

/* How many steps the ghosts need against the best defence, or MAZE_NEVER. */
int maze_pursuit_steps (MazePursuit *pursuit, int first_ghost, int second_ghost, int player);

/* How many more steps the ghosts need after making these moves. */
int maze_pursuit_steps_after (MazePursuit *pursuit, MazeStride first, MazeStride second, int player);

/* The most steps that the ghosts need from any position, with the player on this node. */
int maze_pursuit_most_steps (MazePursuit *pursuit, int player);
