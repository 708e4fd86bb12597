#include "core/games/maze/rules/routes.h"

/* A breadth-first search outward from the goals. */
static guint8 *
search (const MazeBoard *board, const MeiroPoint *goals, guint n_goals, gboolean for_ghost)
{
  guint8 *route = g_malloc (board->n_tiles);
  g_autofree MeiroPoint *queue = g_new (MeiroPoint, n_goals + board->n_tiles);
  guint length = 0;

  memset (route, MAZE_ROUTE_NONE, board->n_tiles);
  for (; length < n_goals; length++)
    {
      queue[length] = goals[length];
      route[maze_board_index (board, goals[length])] = MAZE_ROUTE_ARRIVED;
    }

  for (guint i = 0; i < length; i++)
    {
      const MazeTile *tile = maze_board_tile (board, queue[i]);

      maze_for_each (way, for_ghost ? tile->ghost_exits : tile->player_exits)
        {
          MeiroPoint next = maze_board_next_cell (board, queue[i], way);

          if (!maze_route_covers (board, route, next))
            {
              route[maze_board_index (board, next)] = meiro_direction_opposite (way);
              queue[length++] = next;
            }
        }
    }
  return route;
}

guint8 *
maze_route_for_player (const MazeBoard *board, const GArray *goals)
{
  return search (board, (const MeiroPoint *) goals->data, goals->len, FALSE);
}

guint8 *
maze_route_for_ghost (const MazeBoard *board, MeiroPoint goal)
{
  return search (board, &goal, 1, TRUE);
}

guint8 *
maze_route_into (const MazeBoard *board, const guint8 *player_route)
{
  g_autofree MeiroPoint *goals = g_new (MeiroPoint, board->n_tiles);
  guint n_goals = 0;

  for (int i = 0; i < board->n_tiles; i++)
    if (player_route[i] != MAZE_ROUTE_NONE)
      goals[n_goals++] = maze_board_cell (board, i);
  return search (board, goals, n_goals, TRUE);
}
