#include "core/games/maze/rules/layout.h"

#include "core/games/maze/rules/routes.h"

static void
build_boards (MazeLayout *layout, const MeiroLevel *level)
{
  gboolean has_arrows = FALSE;

  layout->is_reversible = TRUE;
  for (int kind = 0; kind < MAZE_N_CELLS; kind++)
    if (maze_directs_steps (kind) && meiro_level_uses (level, kind))
      {
        layout->is_reversible = FALSE;
        layout->locks |= maze_keys_for (kind);
        has_arrows |= maze_is_one_way (kind);
      }

  maze_board_init (&layout->board, level);
  for (guint keys = 0; keys < MAZE_N_KEY_SETS; keys++)
    if (keys & ~layout->locks)
      layout->boards[keys] = maze_board_share (&layout->boards[keys & layout->locks]);
    else if (keys == layout->locks && !has_arrows)
      layout->boards[keys] = maze_board_share (&layout->board);
    else
      maze_board_init_with_keys (&layout->boards[keys], level, keys);
}

static guint8 *
find_way_out (const MazeLayout *layout)
{
  const MazeBoard *board = &layout->boards[layout->reach.keys];
  g_autofree MeiroPoint *goals = g_new (MeiroPoint, board->n_tiles);
  guint n_goals = 0;

  for (int i = 0; i < board->n_tiles; i++)
    if (layout->reach.arrives[i] != 0)
      goals[n_goals++] = maze_board_cell (board, i);
  return maze_route_new (board, MAZE_WALKER_GHOST, goals, n_goals);
}

void
maze_layout_init (MazeLayout *layout, const MeiroLevel *level)
{
  *layout = (MazeLayout){ .player_cells = meiro_level_find (level, MAZE_PLAYER),
                          .ghost_cells = meiro_level_find (level, MAZE_GHOST) };
  build_boards (layout, level);
  maze_reach_init (&layout->reach, layout->boards, layout->player_cells);
  layout->way_out = find_way_out (layout);
  layout->homes = maze_homes_find (level, &layout->board, layout->way_out);

  int n_at_home = layout->homes->len > 0 ? maze_rule_value (level, MAZE_RULE_GHOSTS) : 0;

  for (int ghost = 0; ghost < MAZE_MAX_GHOSTS; ghost++)
    layout->cast[ghost] = maze_role_load (level, ghost);
  layout->n_wanted_ghosts = n_at_home + (int) layout->ghost_cells->len;
  layout->n_ghosts =
      maze_spawns_assign (layout->spawns, level, layout->cast, layout->homes, n_at_home, layout->ghost_cells);
}

void
maze_layout_clear (MazeLayout *layout)
{
  maze_board_clear (&layout->board);
  for (int keys = 0; keys < MAZE_N_KEY_SETS; keys++)
    maze_board_clear (&layout->boards[keys]);
  maze_reach_clear (&layout->reach);
  g_array_unref (layout->player_cells);
  g_array_unref (layout->ghost_cells);
  g_array_unref (layout->homes);
  g_free (layout->way_out);
}
