#include "core/games/maze/art/board.h"

#include "core/draw/tiler.h"
#include "core/games/maze/art/devices.h"
#include "core/games/maze/art/sprites.h"
#include "core/games/maze/art/walls.h"
#include "core/games/maze/cells.h"
#include "core/level/setting.h"

#define PELLET_COLOUR 0xFFB04A
#define FLASH_COLOUR 0xFFF3D6
#define DOOR_WIDTH 0.15

typedef struct
{
  const MeiroLevel *level;
  MeiroLook look;
  MeiroColours colours;
} PaintContext;

static guint32
colour_of (MeiroCell cell)
{
  return maze_level_type.cells[cell].colour;
}

guint32
maze_distant_colour (MeiroCell cell, const MeiroColours *colours)
{
  guint32 field = colours->of[MEIRO_COLOUR_FIELD];

  if (cell == MAZE_WALL)
    return colours->of[MEIRO_COLOUR_MAIN];
  if (cell == MAZE_VOID || cell == MAZE_FLOOR)
    return field;
  if (maze_is_device (cell))
    return maze_device_colour (cell);
  /* At full brightness these would overpower the walls. */
  if (cell > MAZE_VOID)
    return meiro_colour_mix (field, maze_device_colour (cell), 0.4);
  return cell == MAZE_DOT || cell == MAZE_NO_UP_DOT
             ? meiro_colour_mix (field, colours->of[MEIRO_COLOUR_ITEM], 0.22)
             : colour_of (cell);
}

guint32
maze_pellet_colour (const MeiroColours *colours)
{
  guint32 food = colours->of[MEIRO_COLOUR_ITEM];

  return food == (guint32) meiro_colour_setting (&maze_level_type, MEIRO_COLOUR_ITEM)->usual ? PELLET_COLOUR
                                                                                             : food;
}

static void
paint_food (cairo_t *cr, MeiroCell cell, const MeiroColours *colours)
{
  if (cell == MAZE_PELLET)
    {
      meiro_draw_glow (cr, 0, 0, 0.9, maze_pellet_colour (colours), 0.4);
      meiro_draw_circle (cr, 0, 0, 0.38);
      meiro_draw_set_radial (cr, -0.1, -0.1, 0.46, 0xFFF8E0, maze_pellet_colour (colours));
      cairo_fill (cr);
    }
  else
    {
      meiro_draw_circle (cr, 0, 0, 0.125);
      meiro_draw_fill (cr, colours->of[MEIRO_COLOUR_ITEM], 1);
    }
}

/* Each mark has its own shape, so that none relies on colour. */
static void
paint_mark (cairo_t *cr, MeiroCell cell, MeiroVector at)
{
  switch (cell)
    {
    case MAZE_HOME:
      meiro_draw_tint_cell (cr, at, colour_of (cell), 0.34);
      meiro_draw_chevron (cr, (MeiroVector){ at.x, at.y - 0.1 }, MEIRO_UP, 0.17);
      cairo_rel_line_to (cr, 0, 0.2);
      cairo_rel_line_to (cr, 0.34, 0);
      cairo_close_path (cr);
      meiro_draw_stroke (cr, 0xC9A0E8, 0.5, 0.05);
      break;
    case MAZE_TUNNEL:
      meiro_draw_tint_cell (cr, at, colour_of (cell), 0.22);
      for (int wave = -1; wave <= 1; wave += 2)
        {
          cairo_move_to (cr, at.x - 0.28, at.y + wave * 0.12);
          cairo_rel_curve_to (cr, 0.2, -0.22, 0.36, 0.22, 0.56, 0);
        }
      meiro_draw_stroke (cr, MAZE_TUNNEL_COLOUR, 0.8, 0.06);
      break;
    case MAZE_NO_UP:
    case MAZE_NO_UP_DOT:
      meiro_draw_line (cr, at.x - 0.3, at.y - 0.42, at.x + 0.3, at.y - 0.42);
      meiro_draw_chevron (cr, (MeiroVector){ at.x, at.y - 0.24 }, MEIRO_UP, 0.14);
      meiro_draw_stroke (cr, MEIRO_CHALK, 1, 0.07);
      break;
    case MAZE_VOID:
      meiro_draw_tint_cell (cr, at, 0x000000, 0.35);
      meiro_draw_line (cr, at.x - 0.25, at.y + 0.25, at.x + 0.25, at.y - 0.25);
      meiro_draw_stroke (cr, MEIRO_CHALK, 0.3, 0.05);
      break;
    case MAZE_PLAYER:
    case MAZE_GHOST:
    case MAZE_BONUS:
      meiro_draw_rounded_box (cr, at.x - 0.42, at.y - 0.42, 0.84, 0.84, 0.2);
      meiro_draw_stroke (cr, colour_of (cell), 0.55, 0.06);
      break;
    default:
      break;
    }
}

static gboolean
supports_door (const MeiroLevel *level, MeiroPoint cell, MeiroDirection side)
{
  MeiroPoint neighbour = meiro_point_move (cell, side, 1);

  return meiro_level_has (level, neighbour, MAZE_WALL) || meiro_level_has (level, neighbour, MAZE_DOOR);
}

static void
paint_door_bar (cairo_t *cr, MeiroVector from, MeiroVector to, const MeiroColours *colours)
{
  meiro_draw_line (cr, from.x, from.y, to.x, to.y);
  meiro_draw_stroke (cr, colours->of[MEIRO_COLOUR_ACCENT], 1, DOOR_WIDTH);
}

/* A bar between the walls or doors on either side, long enough to meet a wall's outline. */
static void
paint_door (cairo_t *cr, const MeiroLevel *level, MeiroPoint cell, const MeiroColours *colours)
{
  int upright = supports_door (level, cell, MEIRO_UP) + supports_door (level, cell, MEIRO_DOWN)
                - supports_door (level, cell, MEIRO_LEFT) - supports_door (level, cell, MEIRO_RIGHT);
  MeiroDirection sides[] = { upright > 0 ? MEIRO_UP : MEIRO_LEFT, upright > 0 ? MEIRO_DOWN : MEIRO_RIGHT };
  MeiroVector ends[2];

  for (int i = 0; i < 2; i++)
    ends[i] = meiro_draw_move (meiro_draw_centre (cell), sides[i],
                               meiro_level_has (level, meiro_point_move (cell, sides[i], 1), MAZE_WALL)
                                   ? 0.5 + MAZE_WALL_INSET - DOOR_WIDTH / 2
                                   : 0.5);
  paint_door_bar (cr, ends[0], ends[1], colours);
}

/* A wall's pattern depends on which of its eight neighbours are walls. */
static int
pattern_at (MeiroPoint cell, gconstpointer data)
{
  const MeiroLevel *level = ((const PaintContext *) data)->level;
  int walls = 0;

  if (meiro_level_get (level, cell) != MAZE_WALL)
    return meiro_level_get (level, cell);
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    {
      MeiroPoint side = meiro_point_move (cell, way, 1);

      walls =
          walls << 2 | meiro_level_has (level, side, MAZE_WALL) << 1
          | meiro_level_has (level, meiro_point_move (side, meiro_direction_clockwise (way), 1), MAZE_WALL);
    }
  return MAZE_N_CELLS + walls;
}

static int
dot_at (MeiroPoint cell, gconstpointer data)
{
  const MeiroLevel *level = ((const PaintContext *) data)->level;

  return maze_is_food (meiro_level_get (level, cell)) && meiro_level_get (level, cell) != MAZE_PELLET
             ? MAZE_DOT
             : MEIRO_NO_PATTERN;
}

/* What is larger than its cell. */
static int
large_item_at (MeiroPoint cell, gconstpointer data)
{
  MeiroCell kind = meiro_level_get (((const PaintContext *) data)->level, cell);

  return kind == MAZE_PELLET || maze_is_device (kind) ? kind : MEIRO_NO_PATTERN;
}

static void
paint_item (cairo_t *cr, int kind, gconstpointer data)
{
  if (maze_is_device (kind))
    maze_paint_device (cr, kind);
  else
    paint_food (cr, kind, &((const PaintContext *) data)->colours);
}

/* Paints everything that stays inside its own cell. */
static void
paint_patterns (cairo_t *cr, MeiroRect area, gconstpointer data)
{
  static const MeiroTilerSprites dots = { MAZE_N_CELLS, 1, dot_at, paint_item };
  const PaintContext *context = data;

  for (MeiroPoint cell = { area.x, area.y }; cell.y < area.y + area.height; cell.y++)
    for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
      {
        maze_paint_ground (cr, meiro_level_get (context->level, cell), meiro_draw_centre (cell));
        if (context->look == MEIRO_LOOK_EDITING)
          paint_mark (cr, meiro_level_get (context->level, cell), meiro_draw_centre (cell));
      }
  meiro_tiler_paint_sprites (&dots, cr, area, context);
  maze_paint_walls (cr, context->level, area, &context->colours);
}

void
maze_paint_board (cairo_t *cr, const MeiroLevel *level, MeiroRect area, MeiroLook look)
{
  static const MeiroTiler tiler = { MAZE_N_CELLS + 256, pattern_at, paint_patterns };
  static const MeiroTilerSprites large_items = { MAZE_N_CELLS, 1, large_item_at, paint_item };
  PaintContext context = { level, look, meiro_level_get_colours (level) };

  if (look == MEIRO_LOOK_FLASH)
    {
      context.colours.of[MEIRO_COLOUR_MAIN] = FLASH_COLOUR;
      context.colours.of[MEIRO_COLOUR_FILL] =
          meiro_colour_mix (context.colours.of[MEIRO_COLOUR_FIELD], FLASH_COLOUR, 0.2);
    }
  meiro_tiler_paint (&tiler, cr, meiro_rect_intersect (area, meiro_draw_visible_cells (cr)), &context);
  maze_paint_wall_additions (cr, level, area, &context.colours);
  for (MeiroPoint cell = { area.x, area.y }; cell.y < area.y + area.height; cell.y++)
    for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
      if (meiro_level_get (level, cell) == MAZE_DOOR)
        paint_door (cr, level, cell, &context.colours);
      else if (maze_is_lock (meiro_level_get (level, cell)))
        maze_paint_lock_bars (cr, level, cell);
  meiro_tiler_paint_sprites (&large_items, cr, area, &context);
}

static gboolean
has_bars (const MeiroLevel *level, MeiroPoint cell)
{
  return meiro_level_contains (level, cell)
         && (meiro_level_get (level, cell) == MAZE_DOOR || maze_is_lock (meiro_level_get (level, cell)));
}

/* A wall changes its neighbours' outlines, a pellet glows on them, and the bars of a door or a lock extend
 * into them. So does a pillar, which the cell may have made or ended. */
int
maze_reach_of_change (const MeiroLevel *level, MeiroPoint cell, MeiroCell was)
{
  MeiroCell is = meiro_level_get (level, cell);

  for (MeiroDirection side = 0; side < MEIRO_N_DIRECTIONS; side++)
    if (has_bars (level, meiro_point_move (cell, side, 1))
        || ((is == MAZE_WALL || was == MAZE_WALL)
            && maze_is_pillar (level, meiro_point_move (cell, side, 1), meiro_direction_opposite (side))))
      return MEIRO_PAINTER_REACH;
  return (is == MAZE_FLOOR || is == MAZE_DOT) && (was == MAZE_FLOOR || was == MAZE_DOT) ? 0 : 1;
}

void
maze_paint_swatch (cairo_t *cr, MeiroCell cell, const MeiroColours *colours)
{
  const MeiroVector origin = { 0, 0 };

  switch (cell)
    {
    case MAZE_WALL:
      meiro_draw_rounded_box (cr, -0.55, -0.55, 1.1, 1.1, 0.35);
      maze_paint_wall_path (cr, colours);
      break;
    case MAZE_DOOR:
      paint_door_bar (cr, (MeiroVector){ -0.6, 0 }, (MeiroVector){ 0.6, 0 }, colours);
      break;
    case MAZE_PLAYER:
      maze_paint_player (cr, MEIRO_RIGHT, 0.7);
      break;
    case MAZE_GHOST:
      maze_paint_ghost (cr, MAZE_CHASER, MAZE_MOOD_HUNTING, MEIRO_RIGHT, 0);
      break;
    case MAZE_BONUS:
      maze_paint_bonus_item (cr, 0);
      break;
    default:
      cairo_save (cr);
      cairo_scale (cr, 1.5, 1.5);
      paint_mark (cr, cell, origin);
      maze_paint_ground (cr, cell, origin);
      if (maze_is_food (cell))
        paint_food (cr, cell, colours);
      cairo_restore (cr);
      if (maze_is_device (cell))
        maze_paint_device (cr, cell);
    }
}

/* Walls fill their tiles, so that they join up in a map. A home is faint, as play shows nothing there. */
void
maze_paint_tile (cairo_t *cr, MeiroCell cell, const MeiroColours *colours)
{
  if (cell == MAZE_WALL)
    {
      meiro_draw_rounded_box (cr, -0.94, -0.94, 1.88, 1.88, 0.3);
      maze_paint_wall_path (cr, colours);
      return;
    }
  if (cell == MAZE_DOOR)
    cairo_scale (cr, 1.7, 1.7);
  cairo_push_group (cr);
  maze_paint_swatch (cr, cell, colours);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, cell == MAZE_HOME ? 0.35 : 1);
}
