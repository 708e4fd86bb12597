/* A breadth-first search backward from the goals. Whether a ghost can use a portal's exit depends on how it
 * came, so a portal is searched once for each of its exits. */
#include "core/games/maze/rules/routes.h"

typedef struct
{
  MeiroPoint cell;
  guint8 way; /* The way on from the cell, or MAZE_ROUTE_ARRIVED. */
} Step;

static gboolean
may_arrive (const MazeTile *tile, MazeWalker walker, MeiroDirection heading, guint8 way_on)
{
  return walker != MAZE_WALKER_GHOST || way_on == MAZE_ROUTE_ARRIVED
         || (maze_tile_get_ghost_exits (tile, heading) & meiro_direction_bit (way_on));
}

guint8 *
maze_route_new (const MazeBoard *board, MazeWalker walker, const MeiroPoint *goals, guint n_goals)
{
  guint8 *route = g_malloc (board->n_tiles);
  g_autofree guint8 *searched =
      g_malloc0 (board->n_tiles); /* The exits of each tile that have been queued. */
  g_autofree Step *queue = g_new (Step, n_goals + board->n_tiles + 2 * MAZE_N_PORTALS * MEIRO_N_DIRECTIONS);
  guint length = 0;

  memset (route, MAZE_ROUTE_NONE, board->n_tiles);
  for (; length < n_goals; length++)
    {
      queue[length] = (Step){ goals[length], MAZE_ROUTE_ARRIVED };
      route[maze_board_index (board, goals[length])] = MAZE_ROUTE_ARRIVED;
      searched[maze_board_index (board, goals[length])] = G_MAXUINT8;
    }

  for (guint i = 0; i < length; i++)
    for (MeiroDirection side = 0; side < MEIRO_N_DIRECTIONS; side++)
      {
        MeiroDirection way = meiro_direction_opposite (side);
        MeiroPoint from = maze_board_previous_cell (board, queue[i].cell, way);
        int index = maze_board_index (board, from);
        const MazeTile *tile = &board->tiles[index];
        guint exits = walker == MAZE_WALKER_PLAYER ? tile->player_exits : tile->ghost_exits;

        if (!(exits & ~searched[index] & meiro_direction_bit (way))
            || !may_arrive (maze_board_tile (board, queue[i].cell), walker, way, queue[i].way))
          continue;
        searched[index] |= tile->flags & MAZE_TILE_PORTAL ? meiro_direction_bit (way) : G_MAXUINT8;
        route[index] = route[index] == MAZE_ROUTE_NONE ? way : route[index];
        queue[length++] = (Step){ from, way };
      }
  return route;
}
