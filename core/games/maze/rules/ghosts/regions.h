/* A large maze cut into regions of a few hundred cells, with the distances between them. A far ghost finds
 * its way by these, since a search of the whole maze would take longer than a tick. */
#pragma once

#include "core/games/maze/rules/graph.h"

typedef struct
{
  int n_regions;
  guint16 *region_of; /* Each node. */
  guint16 *distances; /* Borders to cross, for each pair of regions. */
} MazeRegions;

/* While these keys are held. NULL if arrows and portals cut the maze into too many pieces. */
MazeRegions *maze_regions_new (const MazeGraph *graph, guint keys);
void maze_regions_free (MazeRegions *regions);

static inline int
maze_regions_distance (const MazeRegions *regions, int from_node, int to_node)
{
  return regions->distances[regions->region_of[to_node] * regions->n_regions + regions->region_of[from_node]];
}
