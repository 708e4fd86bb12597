/* The pursuit of the player by two ghosts, solved for every position. Positions are nodes of the graph.
 *
 * In one step each ghost goes to a cell next to it. The player, who sees where they are going, does the same
 * at the same time, or stays. It is caught when it ends on a ghost's cell, or changes places with a ghost. */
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

/* The graph must outlive it. */
MazePursuit *maze_pursuit_new (const MazeGraph *graph);
/* Fills the table. Call it once, on any thread: the questions below wait for it. After a cancel the table can
 * only be freed. */
void maze_pursuit_solve (MazePursuit *pursuit, GCancellable *cancellable);
void maze_pursuit_free (MazePursuit *pursuit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazePursuit, maze_pursuit_free)

/* How many steps the ghosts need against the best defence, or MAZE_NEVER. */
int maze_pursuit_steps (MazePursuit *pursuit, int first_ghost, int second_ghost, int player);

/* How many more they need after making these strides. */
int maze_pursuit_steps_after (MazePursuit *pursuit, MazeStride first, MazeStride second, int player);

/* The most steps that they need from anywhere, with the player on this node. */
int maze_pursuit_most_steps (MazePursuit *pursuit, int player);
