/* The boards, routes, homes and ghosts derived from a maze, for the checks, rules and painter. */
#pragma once

#include "core/games/maze/rules/reach.h"
#include "core/games/maze/rules/spawns.h"

typedef struct
{
  MazeBoard board;                   /* As eyes see it. */
  MazeBoard boards[MAZE_N_KEY_SETS]; /* For each set of keys. Those that are alike share their tiles. */
  guint locks;                       /* The set of keys that open something. */
  gboolean is_reversible;            /* Every step leads to a neighbour, and can always be taken back. */
  GArray *player_cells;
  MazeReach reach;
  guint8 *way_out; /* Leads ghosts to where the player can go, once it has opened what it can. */
  GArray *homes;
  GArray *ghost_cells;
  int n_wanted_ghosts; /* May exceed MAZE_MAX_GHOSTS. */
  int n_ghosts;
  MazeRole cast[MAZE_MAX_GHOSTS];
  MazeSpawn spawns[MAZE_MAX_GHOSTS];
} MazeLayout;

/* The level need not be playable. */
void maze_layout_init (MazeLayout *layout, const MeiroLevel *level);

void maze_layout_clear (MazeLayout *layout);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeLayout, maze_layout_clear)

/* FALSE while there are homes and none has a door. Their ghosts are then left out, and the rest renumbered.
 */
static inline gboolean
maze_layout_seats_all (const MazeLayout *layout)
{
  gboolean has_door = FALSE;

  for (guint i = 0; i < layout->homes->len; i++)
    has_door |= g_array_index (layout->homes, MazeHome, i).has_door;
  return has_door || layout->homes->len == 0;
}

/* Whether the player can get to the cell, which may be a hidden one. */
static inline gboolean
maze_layout_can_reach (const MazeLayout *layout, MeiroPoint cell)
{
  return layout->reach.arrives[maze_board_index (&layout->board, cell)] != 0;
}
