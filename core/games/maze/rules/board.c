#include "core/games/maze/rules/board.h"

static MazeTile *
edit_tile (MazeBoard *board, MeiroPoint cell)
{
  return &board->tiles[maze_board_index (board, cell)];
}

gboolean
maze_door_leads_out (const MeiroLevel *level, MeiroPoint home_cell, MeiroDirection way, MeiroPoint *outside)
{
  int depth = 0;

  while (meiro_level_has (level, meiro_point_move (home_cell, way, depth + 1), MAZE_DOOR))
    depth++;
  *outside = meiro_point_move (home_cell, way, depth + 1);
  return depth > 0 && maze_walkable_at (level, *outside);
}

/* Door cells are a gate unless they lead straight out of a home, so a door with a bend still works. */
static gboolean
is_gate (const MeiroLevel *level, const GArray *doors)
{
  gboolean meets_floor = FALSE;

  for (guint i = 0; i < doors->len; i++)
    for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
      {
        MeiroPoint neighbour = meiro_point_move (meiro_points_get (doors, i), way, 1);
        MeiroPoint outside;

        if (meiro_level_has (level, neighbour, MAZE_HOME)
            && maze_door_leads_out (level, neighbour, meiro_direction_opposite (way), &outside))
          return FALSE;
        meets_floor |= maze_walkable_at (level, neighbour);
      }
  return meets_floor;
}

static void
mark_gates (MazeBoard *board, const MeiroLevel *level)
{
  g_autofree guint8 *seen = g_malloc0 (meiro_level_area (level));

  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      if (level->cells[i] != MAZE_DOOR || seen[i])
        continue;

      g_autoptr (GArray) doors = meiro_level_flood (level, meiro_level_point (level, i), seen);

      if (is_gate (level, doors))
        for (guint j = 0; j < doors->len; j++)
          edit_tile (board, meiro_points_get (doors, j))->flags = MAZE_TILE_GATE;
    }
}

static guint8
flags_of (MeiroCell kind)
{
  return (maze_is_walkable (kind) ? MAZE_TILE_WALKABLE : 0) | (kind == MAZE_TUNNEL ? MAZE_TILE_SLOW : 0)
         | (kind == MAZE_NO_UP || kind == MAZE_NO_UP_DOT ? MAZE_TILE_NO_UP : 0)
         | (kind == MAZE_PELLET ? MAZE_TILE_PELLET : 0);
}

static guint8
both_ways (MeiroDirection way)
{
  return meiro_direction_bit (way) | meiro_direction_bit (meiro_direction_opposite (way));
}

static void
add_hidden_cells (MazeBoard *board, MeiroPoint edge, MeiroDirection outward)
{
  for (int distance = 1; distance <= MAZE_BOARD_MARGIN; distance++)
    {
      MazeTile *hidden = edit_tile (board, meiro_point_move (edge, outward, distance));

      hidden->flags = MAZE_TILE_WALKABLE | MAZE_TILE_PASSAGE;
      hidden->player_exits = hidden->ghost_exits = both_ways (outward);
    }
}

static void
connect (MazeBoard *board, const MeiroLevel *level, MeiroPoint cell)
{
  MazeTile *tile = edit_tile (board, cell);
  MeiroCell kind = meiro_level_get (level, cell);
  guint8 wrap_axes = 0;

  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    {
      if (maze_wraps (level, cell, way))
        {
          add_hidden_cells (board, cell, way);
          wrap_axes |= both_ways (way);
        }

      guint8 beyond = maze_board_tile (board, meiro_point_move (cell, way, 1))->flags;

      if (tile->flags & beyond & MAZE_TILE_WALKABLE)
        tile->player_exits |= meiro_direction_bit (way);
      if (beyond & (MAZE_TILE_WALKABLE | MAZE_TILE_GATE))
        tile->ghost_exits |= meiro_direction_bit (way);
    }

  gboolean straight = wrap_axes == both_ways (MEIRO_UP) || wrap_axes == both_ways (MEIRO_LEFT);

  if (straight && tile->player_exits == wrap_axes && tile->ghost_exits == wrap_axes
      && (kind == MAZE_FLOOR || kind == MAZE_TUNNEL))
    tile->flags |= MAZE_TILE_PASSAGE;
}

void
maze_board_init (MazeBoard *board, const MeiroLevel *level)
{
  *board = (MazeBoard){ .width = level->width,
                        .height = level->height,
                        .stride = level->width + 2 * MAZE_BOARD_MARGIN };
  board->n_tiles = board->stride * (level->height + 2 * MAZE_BOARD_MARGIN);
  board->tiles = g_new (MazeTile, board->n_tiles);
  board->origin = &board->tiles[maze_board_index (board, (MeiroPoint){ 0, 0 })];
  for (int i = 0; i < board->n_tiles; i++)
    board->tiles[i] = (MazeTile){ .food = MAZE_NO_FOOD };

  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      MazeTile *tile = edit_tile (board, meiro_level_point (level, i));

      tile->flags = flags_of (level->cells[i]);
      if (maze_is_food (level->cells[i]))
        tile->food = board->n_food++;
    }
  mark_gates (board, level);

  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (maze_board_tile (board, meiro_level_point (level, i))->flags != 0)
      connect (board, level, meiro_level_point (level, i));
}

void
maze_board_clear (MazeBoard *board)
{
  g_clear_pointer (&board->tiles, g_free);
}
