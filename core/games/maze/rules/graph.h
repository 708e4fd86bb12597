/* The cells connected to the player's, as a graph with numbered nodes, for searches that run often. */
#pragma once

#include "core/games/maze/rules/layout.h"

#define MAZE_NO_NODE (-1)

typedef struct
{
  MeiroPoint cell;
  MazeTile tile;
  gint32 next[MEIRO_N_DIRECTIONS]; /* Through each of the ghosts' exits, which include the player's. */
} MazeNode;

/* A node has the same number whatever keys are held. Sets of keys that open the same locks share their
 * arrays. */
typedef struct
{
  int n_nodes;
  MazeNode *nodes[MAZE_N_KEY_SETS];
  /* The same with every step turned round, for searching backward. An exit is a side from which a step
   * arrives. */
  MazeNode *reversed[MAZE_N_KEY_SETS];
  gint32 *node_of_tile;
  GPtrArray *arrays; /* Owns the nodes. */
} MazeGraph;

void maze_graph_init (MazeGraph *graph, const MazeLayout *layout);

void maze_graph_clear (MazeGraph *graph);

static inline int
maze_graph_find (const MazeGraph *graph, const MazeBoard *board, MeiroPoint cell)
{
  return graph->node_of_tile[maze_board_index (board, maze_board_wrap (board, cell, 1))];
}
