#include "core/games/maze/routes.h"

/* A breadth-first search outward from the goals, which are the queue's first cells. */
static guint8 *
search (const MazeBoard *board, GArray *queue, gboolean for_ghost)
{
  guint8 *route = g_malloc (board->n_tiles);

  memset (route, MAZE_ROUTE_NONE, board->n_tiles);
  for (guint i = 0; i < queue->len; i++)
    route[maze_board_index (board, meiro_points_get (queue, i))] = MAZE_ROUTE_ARRIVED;

  for (guint i = 0; i < queue->len; i++)
    {
      MeiroPoint cell = meiro_points_get (queue, i);
      const MazeTile *tile = maze_board_tile (board, cell);
      guint exits = for_ghost ? tile->ghost_exits : tile->player_exits;

      for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
        {
          MeiroPoint next = maze_board_next_cell (board, cell, way);

          if ((exits & meiro_direction_bit (way)) && !maze_route_covers (board, route, next))
            {
              route[maze_board_index (board, next)] = meiro_direction_opposite (way);
              meiro_points_add (queue, next);
            }
        }
    }
  return route;
}

guint8 *
maze_route_for_player (const MazeBoard *board, const GArray *goals)
{
  g_autoptr (GArray) queue = g_array_copy ((GArray *) goals);

  return search (board, queue, FALSE);
}

guint8 *
maze_route_for_ghost (const MazeBoard *board, MeiroPoint goal)
{
  g_autoptr (GArray) queue = meiro_points_new ();

  meiro_points_add (queue, goal);
  return search (board, queue, TRUE);
}

guint8 *
maze_route_into (const MazeBoard *board, const guint8 *player_route)
{
  g_autoptr (GArray) queue = meiro_points_new ();

  for (int i = 0; i < board->n_tiles; i++)
    if (player_route[i] != MAZE_ROUTE_NONE)
      meiro_points_add (queue, maze_board_cell (board, i));
  return search (board, queue, TRUE);
}
