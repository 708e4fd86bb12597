#include "core/games/maze/rules/graph.h"

#include "core/games/maze/rules/routes.h"

void
maze_graph_init (MazeGraph *graph, const MazeBoard *board, const guint8 *route)
{
  *graph = (MazeGraph){ .node_of_tile = g_new (gint32, board->n_tiles) };
  for (int i = 0; i < board->n_tiles; i++)
    graph->node_of_tile[i] = route[i] != MAZE_ROUTE_NONE ? graph->n_nodes++ : MAZE_NO_NODE;
  graph->nodes = g_new (MazeNode, graph->n_nodes);

  for (int i = 0; i < board->n_tiles; i++)
    {
      if (graph->node_of_tile[i] == MAZE_NO_NODE)
        continue;

      MazeNode *node = &graph->nodes[graph->node_of_tile[i]];

      *node = (MazeNode){ maze_board_cell (board, i), board->tiles[i] };
      maze_for_each (way, node->tile.ghost_exits)
        node->next[way] = maze_graph_find (graph, board, meiro_point_move (node->cell, way, 1));
    }
}

void
maze_graph_clear (MazeGraph *graph)
{
  g_clear_pointer (&graph->nodes, g_free);
  g_clear_pointer (&graph->node_of_tile, g_free);
}
