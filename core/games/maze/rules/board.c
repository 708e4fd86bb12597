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
  return depth > 0 && maze_walkable_at (level, *outside)
         && !maze_directs_steps (meiro_level_get (level, *outside));
}

/* Door cells are a gate unless they lead straight out of a home, so a door with a bend still works. So does
 * one onto an arrow, a portal or a lock, since ghosts cross a gate by the usual rules. */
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
  return (maze_is_walkable (kind) ? MAZE_TILE_WALKABLE : 0) | (kind == MAZE_TUNNEL ? MAZE_TILE_TUNNEL : 0)
         | (kind == MAZE_NO_UP || kind == MAZE_NO_UP_DOT ? MAZE_TILE_NO_UP : 0)
         | (kind == MAZE_PELLET ? MAZE_TILE_PELLET : 0);
}

static guint8
both_ways (MeiroDirection way)
{
  return meiro_direction_bit (way) | meiro_direction_bit (meiro_direction_opposite (way));
}

static void
add_hidden_cells (MazeBoard *board, MeiroPoint edge, MeiroDirection outward, guint8 exits)
{
  for (int distance = 1; distance <= MAZE_BOARD_MARGIN; distance++)
    *edit_tile (board, meiro_point_move (edge, outward, distance)) =
        (MazeTile){ MAZE_TILE_WALKABLE | MAZE_TILE_PASSAGE, exits, exits, MAZE_FLOOR, MAZE_NO_ITEM };
}

/* Whether a step may go from one tile to the other. A wrap counts as one step, so nobody is stopped out of
 * sight. */
static gboolean
is_open (const MazeTile *from, const MazeTile *to, MeiroDirection way, gboolean heeds_arrows)
{
  return (from->flags & (MAZE_TILE_WALKABLE | MAZE_TILE_GATE))
         && (to->flags & (MAZE_TILE_WALKABLE | MAZE_TILE_GATE))
         && !(heeds_arrows && (maze_points_against (from->kind, way) || maze_points_against (to->kind, way)));
}

static void
connect (MazeBoard *board, const MeiroLevel *level, MeiroPoint cell, gboolean heeds_arrows)
{
  MazeTile *tile = edit_tile (board, cell);
  guint8 wrap_axes = 0;

  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    {
      gboolean wraps = maze_wraps (level, cell, way);
      const MazeTile *beyond = maze_board_tile (board, wraps ? maze_opposite_end (level, cell, way)
                                                             : meiro_point_move (cell, way, 1));
      guint8 exit = is_open (tile, beyond, way, heeds_arrows) ? meiro_direction_bit (way) : 0;
      MeiroDirection back = meiro_direction_opposite (way);

      if (wraps)
        {
          add_hidden_cells (board, cell, way, exit | is_open (beyond, tile, back, heeds_arrows) << back);
          wrap_axes |= both_ways (way);
        }
      tile->ghost_exits |= exit;
      if (tile->flags & beyond->flags & MAZE_TILE_WALKABLE)
        tile->player_exits |= exit;
      if ((tile->flags & MAZE_TILE_WALKABLE)
          && (maze_is_one_way (tile->kind) || maze_is_one_way (beyond->kind)))
        tile->flags |= MAZE_TILE_NEAR_ARROW;
    }

  gboolean straight = wrap_axes == both_ways (MEIRO_UP) || wrap_axes == both_ways (MEIRO_LEFT);

  if (straight && tile->player_exits == wrap_axes && tile->ghost_exits == wrap_axes
      && (tile->kind == MAZE_FLOOR || tile->kind == MAZE_TUNNEL))
    tile->flags |= MAZE_TILE_PASSAGE;
}

/* A number that has one cell, or more than two, is plain floor. */
static void
pair_portals (MazeBoard *board, const MeiroLevel *level)
{
  for (int number = 0; number < MAZE_N_PORTALS; number++)
    {
      if (!meiro_level_uses (level, MAZE_PORTAL_1 + number))
        continue;

      g_autoptr (GArray) ends = meiro_level_find (level, MAZE_PORTAL_1 + number);

      for (int end = 0; end < 2 && ends->len == 2; end++)
        {
          board->portals[number][end] = meiro_points_get (ends, end);
          edit_tile (board, meiro_points_get (ends, end))->flags |= MAZE_TILE_PORTAL;
        }
    }
}

static void
number_items (MazeBoard *board, const MeiroLevel *level, gboolean (*is_item) (MeiroCell kind))
{
  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (is_item (level->cells[i]))
      edit_tile (board, meiro_level_point (level, i))->item = board->n_items++;
}

static void
build (MazeBoard *board, const MeiroLevel *level, guint keys, gboolean heeds_arrows)
{
  *board = (MazeBoard){ .width = level->width,
                        .height = level->height,
                        .stride = level->width + 2 * MAZE_BOARD_MARGIN };
  board->n_tiles = board->stride * (level->height + 2 * MAZE_BOARD_MARGIN);
  board->tiles = g_atomic_rc_box_alloc (board->n_tiles * sizeof (MazeTile));
  board->origin = &board->tiles[maze_board_index (board, (MeiroPoint){ 0, 0 })];
  for (int i = 0; i < board->n_tiles; i++)
    board->tiles[i] = (MazeTile){ .kind = MAZE_VOID, .item = MAZE_NO_ITEM };

  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      MazeTile *tile = edit_tile (board, meiro_level_point (level, i));

      tile->kind = level->cells[i];
      tile->flags = maze_keys_for (tile->kind) & ~keys ? 0 : flags_of (tile->kind);
    }
  number_items (board, level, maze_is_food);
  board->n_food = board->n_items;
  number_items (board, level, maze_is_key);
  mark_gates (board, level);
  pair_portals (board, level);
  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (level->cells[i] != MAZE_WALL)
      connect (board, level, meiro_level_point (level, i), heeds_arrows);
}

void
maze_board_init (MazeBoard *board, const MeiroLevel *level)
{
  build (board, level, MAZE_ALL_KEYS, FALSE);
}

void
maze_board_init_with_keys (MazeBoard *board, const MeiroLevel *level, guint keys)
{
  build (board, level, keys, TRUE);
}

MazeBoard
maze_board_share (const MazeBoard *board)
{
  g_atomic_rc_box_acquire (board->tiles);
  return *board;
}

void
maze_board_clear (MazeBoard *board)
{
  g_clear_pointer (&board->tiles, g_atomic_rc_box_release);
}
