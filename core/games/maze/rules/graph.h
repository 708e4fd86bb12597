/* The cells connected to the player's, as a graph with numbered nodes, for searches that run often. */
#pragma once

#include "core/games/maze/rules/board.h"

#define MAZE_NO_NODE (-1)

typedef struct
{
  MeiroPoint cell;
  MazeTile tile;
  gint32 next[MEIRO_N_DIRECTIONS]; /* Through each of the ghosts' exits, which include the player's. */
} MazeNode;

typedef struct
{
  int n_nodes;
  MazeNode *nodes;
  gint32 *node_of_tile;
} MazeGraph;

/* Makes a node for each cell that the ghost route `route` covers. */
void maze_graph_init (MazeGraph *graph, const MazeBoard *board, const guint8 *route);
void maze_graph_clear (MazeGraph *graph);

static inline int
maze_graph_find (const MazeGraph *graph, const MazeBoard *board, MeiroPoint cell)
{
  return graph->node_of_tile[maze_board_index (board, maze_board_wrap (board, cell, 1))];
}
