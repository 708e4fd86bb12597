#include "core/games/maze/rules/ghosts/regions.h"

#define NONE G_MAXUINT16

/* One node in 256, scattered so that no shape of maze lines them up. Replays depend on this. */
static gboolean
is_centre (int node)
{
  guint32 hash = (guint32) node * 0x9E3779B1U;

  return (hash ^ hash >> 15) * 0x85EBCA6BU >> 24 == 0;
}

/* Each node joins the nearest centre, so every region is connected. */
static void
grow_regions (MazeRegions *regions, const MazeGraph *graph)
{
  g_autofree gint32 *queue = g_new (gint32, graph->n_nodes);
  int length = 0;

  for (int node = 0; node < graph->n_nodes; node++)
    {
      regions->region_of[node] = is_centre (node) ? regions->n_regions++ : NONE;
      if (is_centre (node))
        queue[length++] = node;
    }
  for (int i = 0; i < length; i++)
    maze_for_each (way, graph->nodes[queue[i]].tile.ghost_exits)
      {
        int next = graph->nodes[queue[i]].next[way];

        if (regions->region_of[next] != NONE)
          continue;
        regions->region_of[next] = regions->region_of[queue[i]];
        queue[length++] = next;
      }
}

/* For each region, an array of those that it borders. */
static GPtrArray *
find_neighbours (const MazeRegions *regions, const MazeGraph *graph)
{
  GPtrArray *neighbours = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree guint8 *is_listed = g_malloc0_n (regions->n_regions, regions->n_regions);

  for (int region = 0; region < regions->n_regions; region++)
    g_ptr_array_add (neighbours, g_array_new (FALSE, FALSE, sizeof (guint16)));
  for (int node = 0; node < graph->n_nodes; node++)
    maze_for_each (way, graph->nodes[node].tile.ghost_exits)
      {
        guint16 from = regions->region_of[node];
        guint16 to = regions->region_of[graph->nodes[node].next[way]];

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
maze_regions_new (const MazeGraph *graph)
{
  MazeRegions *regions = g_new0 (MazeRegions, 1);

  regions->region_of = g_new (guint16, graph->n_nodes);
  grow_regions (regions, graph);

  g_autoptr (GPtrArray) neighbours = find_neighbours (regions, graph);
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
