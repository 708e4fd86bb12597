#include "core/games/maze/rules/layout.h"

#include "core/games/maze/rules/routes.h"

static void
assign_ghosts_to_homes (MazeLayout *layout, int n_ghosts)
{
  static const MazeSeat seats[MAZE_N_PERSONALITIES] = { MAZE_SEAT_MIDDLE, MAZE_SEAT_MIDDLE, MAZE_SEAT_BEFORE,
                                                        MAZE_SEAT_AFTER };
  const MazeHome *open_homes[MAZE_MAX_GHOSTS];
  int n_open = 0;

  for (guint i = 0; i < layout->homes->len && n_open < MAZE_MAX_GHOSTS; i++)
    if (g_array_index (layout->homes, MazeHome, i).has_door)
      open_homes[n_open++] = &g_array_index (layout->homes, MazeHome, i);

  for (int ghost = 0; n_open > 0 && ghost < n_ghosts; ghost++)
    {
      const MazeHome *home = open_homes[ghost % n_open];

      layout->spawns[layout->n_ghosts++] =
          (MazeSpawn){ home, home->doorstep, home->seats[seats[maze_personality_of (ghost)]],
                       .waits = ghost > 0 };
    }
}

void
maze_layout_init (MazeLayout *layout, const MeiroLevel *level)
{
  *layout = (MazeLayout){ .player_cells = meiro_level_find (level, MAZE_PLAYER),
                          .ghost_cells = meiro_level_find (level, MAZE_GHOST) };
  maze_board_init (&layout->board, level);
  layout->way_to_player = maze_route_for_player (&layout->board, layout->player_cells);
  layout->way_out = maze_route_into (&layout->board, layout->way_to_player);
  layout->homes = maze_homes_find (level, &layout->board, layout->way_out);

  int n_at_home = layout->homes->len > 0 ? maze_rule_value (level, MAZE_RULE_GHOSTS) : 0;

  layout->n_wanted_ghosts = n_at_home + (int) layout->ghost_cells->len;
  assign_ghosts_to_homes (layout, n_at_home);
  for (guint i = 0; i < layout->ghost_cells->len && layout->n_ghosts < MAZE_MAX_GHOSTS; i++)
    {
      MeiroPoint centre = maze_centre_of (meiro_points_get (layout->ghost_cells, i));

      layout->spawns[layout->n_ghosts++] = (MazeSpawn){ .doorstep = centre, .seat = centre };
    }
}

void
maze_layout_clear (MazeLayout *layout)
{
  maze_board_clear (&layout->board);
  g_array_unref (layout->player_cells);
  g_array_unref (layout->ghost_cells);
  g_array_unref (layout->homes);
  g_free (layout->way_to_player);
  g_free (layout->way_out);
}
