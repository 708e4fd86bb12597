#include "core/games/maze/rules/graph.h"

static void
join (guint8 *is_joined, GArray *queue, const MazeBoard *board, MeiroPoint cell)
{
  if (!is_joined[maze_board_index (board, cell)])
    meiro_points_add (queue, cell);
  is_joined[maze_board_index (board, cell)] = TRUE;
}

/* Every tile that steps could join to the start, were they taken either way and no lock shut. */
static guint8 *
find_joined_tiles (const MazeLayout *layout)
{
  const MazeBoard *board = &layout->board;
  guint8 *is_joined = g_malloc0 (board->n_tiles);
  g_autoptr (GArray) queue = meiro_points_new ();

  for (guint i = 0; i < layout->player_cells->len; i++)
    join (is_joined, queue, board, meiro_points_get (layout->player_cells, i));
  for (guint i = 0; i < queue->len; i++)
    {
      MeiroPoint cell = meiro_points_get (queue, i);

      join (is_joined, queue, board, maze_board_follow_portal (board, cell));
      maze_for_each (way, maze_board_tile (board, cell)->ghost_exits)
        join (is_joined, queue, board, maze_board_next_cell (board, cell, way));
    }
  return is_joined;
}

static MazeNode *
add_array (MazeGraph *graph)
{
  MazeNode *nodes = g_new (MazeNode, graph->n_nodes);

  g_ptr_array_add (graph->arrays, nodes);
  return nodes;
}

static MazeNode *
build_nodes (MazeGraph *graph, const MazeBoard *board)
{
  MazeNode *nodes = add_array (graph);

  for (int i = 0; i < board->n_tiles; i++)
    {
      if (graph->node_of_tile[i] == MAZE_NO_NODE)
        continue;

      MazeNode *node = &nodes[graph->node_of_tile[i]];

      *node = (MazeNode){ maze_board_cell (board, i), board->tiles[i] };
      maze_for_each (way, node->tile.ghost_exits)
        node->next[way] = maze_graph_find (graph, board, maze_board_look (board, node->cell, way));
    }
  return nodes;
}

static MazeNode *
reverse_nodes (MazeGraph *graph, const MazeNode *nodes)
{
  MazeNode *reversed = add_array (graph);

  for (int node = 0; node < graph->n_nodes; node++)
    {
      reversed[node] = (MazeNode){ nodes[node].cell, nodes[node].tile };
      reversed[node].tile.player_exits = reversed[node].tile.ghost_exits = 0;
    }
  for (int node = 0; node < graph->n_nodes; node++)
    maze_for_each (way, nodes[node].tile.ghost_exits)
      {
        MazeNode *to = &reversed[nodes[node].next[way]];
        MeiroDirection side = meiro_direction_opposite (way);

        to->next[side] = node;
        to->tile.ghost_exits |= meiro_direction_bit (side);
        to->tile.player_exits |= (nodes[node].tile.player_exits >> way & 1) << side;
      }
  return reversed;
}

void
maze_graph_init (MazeGraph *graph, const MazeLayout *layout)
{
  g_autofree guint8 *is_joined = find_joined_tiles (layout);

  *graph = (MazeGraph){ .node_of_tile = g_new (gint32, layout->board.n_tiles),
                        .arrays = g_ptr_array_new_with_free_func (g_free) };
  for (int i = 0; i < layout->board.n_tiles; i++)
    graph->node_of_tile[i] = is_joined[i] ? graph->n_nodes++ : MAZE_NO_NODE;

  for (guint keys = 0; keys < MAZE_N_KEY_SETS; keys++)
    {
      guint useful = keys & layout->locks;

      graph->nodes[keys] = keys == useful ? build_nodes (graph, &layout->boards[keys]) : graph->nodes[useful];
      graph->reversed[keys] = layout->is_reversible ? graph->nodes[keys]
                              : keys == useful      ? reverse_nodes (graph, graph->nodes[keys])
                                                    : graph->reversed[useful];
    }
}

void
maze_graph_clear (MazeGraph *graph)
{
  g_clear_pointer (&graph->arrays, g_ptr_array_unref);
  g_clear_pointer (&graph->node_of_tile, g_free);
}
