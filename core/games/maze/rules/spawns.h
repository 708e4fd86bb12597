/* Where each ghost starts and revives. */
#pragma once

#include "core/games/maze/rules/cast.h"
#include "core/games/maze/rules/homes.h"

typedef struct
{
  const MazeHome *home; /* NULL for a ghost on a ghost cell. */
  MeiroPoint doorstep;  /* The pixel at which it enters the maze, and to which its eyes return. */
  MeiroPoint seat;
  int bob;            /* How far it moves either side of its seat. */
  int rank;           /* Its place in the order of leaving home. */
  gboolean sits;      /* Whether it starts on its seat, and not on its doorstep. */
  gboolean has_start; /* Whether it starts where its role says. */
} MazeSpawn;

/* There are `n_at_home` places in the homes, and then one on each ghost cell in reading order. A ghost whose
 * role has a start takes that place, and the others take the rest in turn. Returns how many ghosts there are.
 */
int maze_spawns_assign (MazeSpawn spawns[MAZE_MAX_GHOSTS], const MeiroLevel *level, const MazeRole *cast,
                        const GArray *homes, int n_at_home, const GArray *ghost_cells);

/* The pixel on which the ghost is first seen. */
static inline MeiroPoint
maze_spawn_get_start (const MazeSpawn *spawn)
{
  return spawn->sits ? spawn->seat : spawn->doorstep;
}

/* Whether it waits at home for its turn. */
static inline gboolean
maze_spawn_waits (const MazeSpawn *spawn)
{
  return spawn->rank > 0;
}
