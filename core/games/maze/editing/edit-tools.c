#include "core/games/maze/editing/edit-tools.h"

#include "core/games/maze/editing/cast-edits.h"
#include "core/games/maze/rules/layout.h"

static void
add_partner (MeiroLevel *level, MeiroPoint cell)
{
  for (MeiroDirection out = 0; meiro_level_has (level, cell, MAZE_TUNNEL) && out < MEIRO_N_DIRECTIONS; out++)
    if (maze_is_edge (level, cell, out))
      meiro_level_set (level, maze_opposite_end (level, cell, out), MAZE_TUNNEL);
}

static gboolean
encloses_home (const MeiroLevel *level, MeiroPoint cell)
{
  for (int y = cell.y - 1; y <= cell.y + 1; y++)
    for (int x = cell.x - 1; x <= cell.x + 1; x++)
      if (meiro_level_has (level, (MeiroPoint){ x, y }, MAZE_HOME))
        return TRUE;
  return FALSE;
}

/* Keeps a home's walls. Keeps the border too, unless the path runs straight out through it as a tunnel. */
static void
carve (MeiroLevel *level, const GArray *path)
{
  MeiroRect inside = meiro_rect_grow (meiro_level_bounds (level), -1);

  for (guint i = 0; i < path->len; i++)
    {
      MeiroPoint cell = meiro_points_get (path, i);
      MeiroPoint before = meiro_points_get (path, i > 0 ? i - 1 : i);
      MeiroPoint after = meiro_points_get (path, MIN (i + 1, path->len - 1));

      if (!meiro_level_contains (level, cell))
        continue;

      MeiroCell kind = meiro_level_get (level, cell);

      if (kind != MAZE_FLOOR && kind != MAZE_VOID && (kind != MAZE_WALL || encloses_home (level, cell)))
        continue;
      if (meiro_rect_contains (inside, cell))
        meiro_level_set (level, cell, MAZE_DOT);
      else if (meiro_rect_contains (inside, before) || meiro_rect_contains (inside, after))
        {
          meiro_level_set (level, cell, MAZE_TUNNEL);
          add_partner (level, cell);
        }
    }
}

/* The middle one or two cells of one side of a rectangle, moved `distance` cells outward. */
static MeiroRect
middle_of_side (MeiroRect area, MeiroDirection side, int distance)
{
  MeiroPoint first = { area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2 };
  MeiroPoint last = { area.x + area.width / 2, area.y + area.height / 2 };

  if (meiro_direction_is_vertical (side))
    first.y = last.y = side == MEIRO_UP ? area.y : area.y + area.height - 1;
  else
    first.x = last.x = side == MEIRO_LEFT ? area.x : area.x + area.width - 1;
  return meiro_rect_between (meiro_point_move (first, side, distance),
                             meiro_point_move (last, side, distance));
}

static gboolean
is_corridor (const MeiroLevel *level, MeiroRect doorstep)
{
  return maze_walkable_at (level, (MeiroPoint){ doorstep.x, doorstep.y })
         && maze_walkable_at (
             level, (MeiroPoint){ doorstep.x + doorstep.width - 1, doorstep.y + doorstep.height - 1 });
}

static MeiroDirection
choose_door_side (const MeiroLevel *level, MeiroRect area, MeiroDirection facing)
{
  MeiroDirection sides[] = { facing, meiro_direction_opposite (facing), meiro_direction_clockwise (facing),
                             meiro_direction_opposite (meiro_direction_clockwise (facing)) };
  MeiroRect inside = meiro_rect_grow (meiro_level_bounds (level), -1);

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (is_corridor (level, middle_of_side (area, sides[i], 1)))
      return sides[i];
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (!meiro_rect_is_empty (meiro_rect_intersect (inside, middle_of_side (area, sides[i], 1))))
      return sides[i];
  return facing;
}

static void
build_home (MeiroLevel *level, MeiroRect area, MeiroDirection facing)
{
  MeiroDirection side = choose_door_side (level, area, facing);
  MeiroRect doorstep = middle_of_side (area, side, 1);

  meiro_level_fill (level, area, MAZE_WALL);
  meiro_level_fill (level, meiro_rect_grow (area, -1), MAZE_HOME);
  meiro_level_fill (level, middle_of_side (area, side, 0), MAZE_DOOR);
  if (!is_corridor (level, doorstep))
    meiro_level_fill (level, doorstep, MAZE_FLOOR);
}

/* Before there is a player, all floor counts as reachable. */
static void
fill_with_food (MeiroLevel *level)
{
  g_auto (MazeLayout) layout;

  maze_layout_init (&layout, level);

  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      if (layout.player_cells->len > 0 && !maze_layout_can_reach (&layout, meiro_level_point (level, i)))
        continue;
      if (level->cells[i] == MAZE_FLOOR)
        level->cells[i] = MAZE_DOT;
      else if (level->cells[i] == MAZE_NO_UP)
        level->cells[i] = MAZE_NO_UP_DOT;
    }
}

static MeiroCell
between (MeiroCell a, MeiroCell b)
{
  if (!maze_is_walkable (a) && a == b)
    return a;
  if (a == MAZE_WALL || b == MAZE_WALL || a == MAZE_VOID || b == MAZE_VOID)
    return MAZE_WALL;
  if (a == MAZE_HOME || b == MAZE_HOME)
    return MAZE_HOME;
  if (a == b
      && (a == MAZE_TUNNEL || a == MAZE_PLAYER || a == MAZE_BONUS || a == MAZE_SLOW || a == MAZE_FAST
          || maze_is_one_way (a) || maze_is_lock (a)))
    return a;
  return maze_is_food (a) || maze_is_food (b) ? MAZE_DOT : MAZE_FLOOR;
}

const MeiroEditTools maze_edit_tools = {
  .carve = carve,
  .build_home = build_home,
  .usual_home_size = { 8, 5 },
  .add_partner = add_partner,
  .fill_with_food = fill_with_food,
  .between = between,
  .follow_edit = maze_cast_follow_edit,
};
