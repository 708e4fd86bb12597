#include "core/games/maze/rules/ghosts/regions.h"

#define NONE G_MAXUINT16
#define MAX_REGIONS 2048

/* One node in 256, scattered so that no shape of maze lines them up. Replays depend on this. */
static gboolean
is_centre (int node)
{
  guint32 hash = (guint32) node * 0x9E3779B1U;

  return (hash ^ hash >> 15) * 0x85EBCA6BU >> 24 == 0;
}

static gboolean
can_step_back (const MazeNode *nodes, int node, MeiroDirection way)
{
  const MazeNode *next = &nodes[nodes[node].next[way]];
  MeiroDirection back = meiro_direction_opposite (way);

  return (next->tile.ghost_exits & meiro_direction_bit (back)) && next->next[back] == node;
}

/* Spreads the regions of the queued nodes. Only by steps that can be taken back, so that a ghost can always
 * cross one. */
static void
spread (MazeRegions *regions, const MazeNode *nodes, gint32 *queue, int length)
{
  for (int i = 0; i < length; i++)
    maze_for_each (way, nodes[queue[i]].tile.ghost_exits)
      {
        int next = nodes[queue[i]].next[way];

        if (regions->region_of[next] != NONE || !can_step_back (nodes, queue[i], way))
          continue;
        regions->region_of[next] = regions->region_of[queue[i]];
        queue[length++] = next;
      }
}

/* Each node joins the nearest centre. One that is cut off from them all begins a region. */
static void
grow_regions (MazeRegions *regions, const MazeNode *nodes, int n_nodes)
{
  g_autofree gint32 *queue = g_new (gint32, n_nodes);
  int length = 0;

  for (int node = 0; node < n_nodes; node++)
    {
      regions->region_of[node] = is_centre (node) ? regions->n_regions++ : NONE;
      if (is_centre (node))
        queue[length++] = node;
    }
  spread (regions, nodes, queue, length);

  for (int node = 0; node < n_nodes && regions->n_regions <= MAX_REGIONS; node++)
    if (regions->region_of[node] == NONE)
      {
        regions->region_of[node] = regions->n_regions++;
        queue[0] = node;
        spread (regions, nodes, queue, 1);
      }
}

/* For each region, an array of those from which a step leads into it. */
static GPtrArray *
find_neighbours (const MazeRegions *regions, const MazeNode *reversed, int n_nodes)
{
  GPtrArray *neighbours = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree guint8 *is_listed = g_malloc0_n (regions->n_regions, regions->n_regions);

  for (int region = 0; region < regions->n_regions; region++)
    g_ptr_array_add (neighbours, g_array_new (FALSE, FALSE, sizeof (guint16)));
  for (int node = 0; node < n_nodes; node++)
    maze_for_each (way, reversed[node].tile.ghost_exits)
      {
        guint16 from = regions->region_of[node];
        guint16 to = regions->region_of[reversed[node].next[way]];

        if (!is_listed[from * regions->n_regions + to])
          g_array_append_val (neighbours->pdata[from], to);
        is_listed[from * regions->n_regions + to] = TRUE;
      }
  return neighbours;
}

static void
measure_from (const GPtrArray *neighbours, int first, guint16 *distances)
{
  g_autofree guint16 *queue = g_new (guint16, neighbours->len);
  int length = 0;

  memset (distances, 0xFF, neighbours->len * sizeof *distances);
  distances[first] = 0;
  queue[length++] = first;
  for (int i = 0; i < length; i++)
    {
      const GArray *around = neighbours->pdata[queue[i]];

      for (guint j = 0; j < around->len; j++)
        {
          guint16 next = g_array_index (around, guint16, j);

          if (distances[next] != NONE)
            continue;
          distances[next] = distances[queue[i]] + 1;
          queue[length++] = next;
        }
    }
}

MazeRegions *
maze_regions_new (const MazeGraph *graph, guint keys)
{
  MazeRegions *regions = g_new0 (MazeRegions, 1);

  regions->region_of = g_new (guint16, graph->n_nodes);
  grow_regions (regions, graph->nodes[keys], graph->n_nodes);
  if (regions->n_regions > MAX_REGIONS)
    {
      maze_regions_free (regions);
      return NULL;
    }

  g_autoptr (GPtrArray) neighbours = find_neighbours (regions, graph->reversed[keys], graph->n_nodes);
  gsize n_regions = regions->n_regions;

  regions->distances = g_new (guint16, n_regions * n_regions);
  for (int region = 0; region < regions->n_regions; region++)
    measure_from (neighbours, region, regions->distances + region * n_regions);
  return regions;
}

void
maze_regions_free (MazeRegions *regions)
{
  g_free (regions->region_of);
  g_free (regions->distances);
  g_free (regions);
}
