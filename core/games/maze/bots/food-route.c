/* One search from the player finds the food, and a second from the food measures the cells as far back as the
 * player. So the work follows the distance, and not the size of the maze. */
#include "core/games/maze/bots/food-route.h"

#include "core/games/maze/bots/zones.h"

/* Beyond the player, so that a slip or a short flight needs no new plan. */
#define SPARE_CELLS 24

/* A plan that searched more cells is kept for longer. */
#define SHORTEST_PLAN_TICKS 90
#define CELLS_PER_PLAN_TICK 8

struct MazeFoodRoute
{
  const MazeSetup *setup;
  const MazeNode *nodes; /* That the plan was made for. NULL if there is none. */
  int food;              /* Its node. */
  int last_tick;
  gint32 *queue;
  int length;
  gint32 *distances; /* G_MAXINT but for the nodes in the queue. */
};

MazeFoodRoute *
maze_food_route_new (const MazeSetup *setup)
{
  int n_nodes = setup->graph.n_nodes;
  MazeFoodRoute *route = g_new (MazeFoodRoute, 1);

  *route = (MazeFoodRoute){ setup, .queue = g_new (gint32, n_nodes), .distances = g_new (gint32, n_nodes) };
  for (int node = 0; node < n_nodes; node++)
    route->distances[node] = G_MAXINT;
  return route;
}

void
maze_food_route_free (MazeFoodRoute *route)
{
  g_free (route->queue);
  g_free (route->distances);
  g_free (route);
}

int
maze_food_route_distance (const MazeFoodRoute *route, int node)
{
  return route->distances[node];
}

static gboolean
has_food (const MazeFoodRoute *route, const MazeState *state, int node)
{
  return maze_state_has_goal (route->setup, state, &route->setup->graph.nodes[0][node].tile);
}

static void
begin_search (MazeFoodRoute *route, int node)
{
  while (route->length > 0)
    route->distances[route->queue[--route->length]] = G_MAXINT;
  route->distances[node] = 0;
  route->queue[route->length++] = node;
}

/* With `danger`, a ghost's cell is a wall. */
static void
visit_neighbours (MazeFoodRoute *route, const MazeNode *nodes, int node, const gint32 *danger)
{
  const MazeNode *from = &nodes[node];

  maze_for_each (way, from->tile.player_exits)
    {
      int next = from->next[way];

      if (route->distances[next] < G_MAXINT || (danger != NULL && danger[next] == 0))
        continue;
      route->distances[next] = route->distances[node] + 1;
      route->queue[route->length++] = next;
    }
}

static gboolean
plan (MazeFoodRoute *route, const MazeState *state, int player, const gint32 *danger)
{
  int nearest = 0;

  begin_search (route, player);
  while (nearest < route->length && !has_food (route, state, route->queue[nearest]))
    visit_neighbours (route, route->nodes, route->queue[nearest++], danger);
  if (nearest == route->length)
    return FALSE;

  int reach = route->distances[route->queue[nearest]] + SPARE_CELLS;

  route->food = route->queue[nearest];
  begin_search (route, route->food);
  for (int i = 0; i < route->length && route->distances[route->queue[i]] < reach; i++)
    visit_neighbours (route, route->setup->graph.reversed[state->keys], route->queue[i], danger);
  return TRUE;
}

gboolean
maze_food_route_update (MazeFoodRoute *route, const MazeState *state, const MazeNode *nodes, int node,
                        const gint32 *danger)
{
  if (route->nodes == nodes && route->distances[node] < G_MAXINT && has_food (route, state, route->food)
      && (state->tick <= route->last_tick || route->setup->layout.n_ghosts == 0))
    return TRUE;
  route->nodes = nodes;
  if (!plan (route, state, node, danger) && !plan (route, state, node, NULL))
    route->nodes = NULL;
  route->last_tick = state->tick + SHORTEST_PLAN_TICKS + route->length / CELLS_PER_PLAN_TICK;
  return route->nodes != NULL;
}
