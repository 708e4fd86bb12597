/* The zones are strongly connected components, by Kosaraju's method: a depth-first search lists the nodes as
 * it finishes them, and then floods of the reversed graph, from the last finished to the first, each fill one
 * component. */
#include "core/games/maze/bots/zones.h"

#define NO_ZONE (-1)

struct MazeZones
{
  const MazeSetup *setup;
  const MazeNode *nodes[MAZE_N_KEY_SETS]; /* NULL until asked for. */
  GPtrArray *copies;
};

MazeZones *
maze_zones_new (const MazeSetup *setup)
{
  return g_memdup2 (&(MazeZones){ setup, .copies = g_ptr_array_new_with_free_func (g_free) },
                    sizeof (MazeZones));
}

void
maze_zones_free (MazeZones *zones)
{
  g_ptr_array_unref (zones->copies);
  g_free (zones);
}

static gint32 *
list_by_finish (const MazeNode *nodes, int n_nodes)
{
  gint32 *finished = g_new0 (gint32, n_nodes);
  g_autofree gint32 *stack = g_new (gint32, n_nodes);
  g_autofree guint8 *tried =
      g_malloc0 (n_nodes); /* How many of its ways, plus 1. It is 0 until it is visited. */
  int n_finished = 0;

  for (int root = 0; root < n_nodes; root++)
    {
      int depth = tried[root] == 0;

      stack[0] = root;
      tried[root] = MAX (tried[root], 1);
      while (depth > 0)
        {
          const MazeNode *node = &nodes[stack[depth - 1]];
          int way = tried[stack[depth - 1]]++ - 1;

          if (way == MEIRO_N_DIRECTIONS)
            finished[n_finished++] = stack[--depth];
          else if ((node->tile.player_exits & meiro_direction_bit (way)) && tried[node->next[way]] == 0)
            tried[stack[depth++] = node->next[way]] = 1;
        }
    }
  return finished;
}

/* A zone is named by one of its nodes. */
static gint32 *
find_zones (const MazeGraph *graph, guint keys)
{
  const MazeNode *reversed = graph->reversed[keys];
  g_autofree gint32 *finished = list_by_finish (graph->nodes[keys], graph->n_nodes);
  g_autofree gint32 *queue = g_new (gint32, graph->n_nodes);
  gint32 *zone_of = memset (g_new (gint32, graph->n_nodes), NO_ZONE, graph->n_nodes * sizeof (gint32));

  for (int last = graph->n_nodes - 1; last >= 0; last--)
    {
      int length = 0;

      if (zone_of[finished[last]] != NO_ZONE)
        continue;
      queue[length++] = zone_of[finished[last]] = finished[last];
      for (int i = 0; i < length; i++)
        maze_for_each (side, reversed[queue[i]].tile.player_exits)
          if (zone_of[reversed[queue[i]].next[side]] == NO_ZONE)
            zone_of[queue[length++] = reversed[queue[i]].next[side]] = finished[last];
    }
  return zone_of;
}

static const MazeNode *
close_zones (MazeZones *zones, guint keys)
{
  const MazeSetup *setup = zones->setup;
  const MazeNode *open = setup->graph.nodes[keys];
  g_autofree gint32 *zone_of = find_zones (&setup->graph, keys);
  MazeNode *closed = NULL;

  for (int node = 0; node < setup->graph.n_nodes; node++)
    maze_for_each (way, open[node].tile.player_exits)
      {
        int next = open[node].next[way];

        if (zone_of[next] == zone_of[node]
            || maze_can_return (setup, keys | maze_keys_in (open[next].tile.kind), open[next].cell))
          continue;
        if (closed == NULL)
          {
            closed = g_memdup2 (open, setup->graph.n_nodes * sizeof *open);
            g_ptr_array_add (zones->copies, closed);
          }
        closed[node].tile.player_exits &= ~meiro_direction_bit (way);
      }
  return closed != NULL ? closed : open;
}

const MazeNode *
maze_zones_get_nodes (MazeZones *zones, guint keys)
{
  if (zones->nodes[keys] == NULL)
    zones->nodes[keys] =
        zones->setup->layout.is_reversible ? zones->setup->graph.nodes[keys] : close_zones (zones, keys);
  return zones->nodes[keys];
}
