/* The board, routes, homes and spawns derived from a maze's cells, for the checks, rules and painter. */
#pragma once

#include "core/games/maze/rules/homes.h"
#include "core/games/maze/rules/settings.h"

/* Where one ghost starts and revives. */
typedef struct
{
  const MazeHome *home; /* NULL for a ghost on a ghost cell. */
  MeiroPoint doorstep;  /* The pixel at which it enters the maze, and to which its eyes return. */
  MeiroPoint seat;
  gboolean waits; /* Whether it starts at home and waits its turn. */
} MazeSpawn;

typedef struct
{
  MazeBoard board;
  GArray *player_cells;
  guint8 *way_to_player; /* Covers all that the player can reach. */
  guint8 *way_out;       /* Leads ghosts through gates into that area. */
  GArray *homes;

  GArray *ghost_cells;
  int n_wanted_ghosts; /* May exceed MAZE_MAX_GHOSTS. */
  int n_ghosts;
  MazeSpawn spawns[MAZE_MAX_GHOSTS]; /* Those in homes first, and then ghost cells in reading order. */
} MazeLayout;

/* The level need not be playable. */
void maze_layout_init (MazeLayout *layout, const MeiroLevel *level);
void maze_layout_clear (MazeLayout *layout);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeLayout, maze_layout_clear)
