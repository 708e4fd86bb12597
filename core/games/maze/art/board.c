#include "core/games/maze/art/board.h"

#include "core/draw/tiler.h"
#include "core/games/maze/art/sprites.h"
#include "core/games/maze/art/walls.h"
#include "core/games/maze/cells.h"

#define DOT_COLOUR 0xFFE6BD
#define DOOR_WIDTH 0.15

typedef struct
{
  const MeiroLevel *level;
  MeiroLook look;
} PaintContext;

static guint32
colour_of (MeiroCell cell)
{
  return maze_level_type.cells[cell].colour;
}

guint32
maze_distant_colour (MeiroCell cell, guint32 level_colour)
{
  if (cell == MAZE_WALL)
    return level_colour;
  if (cell == MAZE_VOID)
    return MEIRO_NIGHT;
  /* At full brightness the dots would overpower the walls. */
  return cell == MAZE_DOT || cell == MAZE_NO_UP_DOT ? meiro_draw_mix (MEIRO_NIGHT, DOT_COLOUR, 0.22)
                                                    : colour_of (cell);
}

static void
paint_food (cairo_t *cr, MeiroCell cell)
{
  if (cell == MAZE_PELLET)
    {
      meiro_draw_glow (cr, 0, 0, 0.9, MAZE_PELLET_COLOUR, 0.4);
      meiro_draw_circle (cr, 0, 0, 0.38);
      meiro_draw_set_radial (cr, -0.1, -0.1, 0.46, 0xFFF8E0, MAZE_PELLET_COLOUR);
      cairo_fill (cr);
    }
  else
    {
      meiro_draw_circle (cr, 0, 0, 0.125);
      meiro_draw_fill (cr, DOT_COLOUR, 1);
    }
}

static void
tint (cairo_t *cr, MeiroVector at, guint32 colour, double alpha)
{
  /* Without antialiasing, neighbouring cells meet with no seam. */
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (cr, at.x - 0.5, at.y - 0.5, 1, 1);
  meiro_draw_fill (cr, colour, alpha);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
}

/* Each mark has its own shape, so that none relies on colour. */
static void
paint_mark (cairo_t *cr, MeiroCell cell, MeiroVector at)
{
  switch (cell)
    {
    case MAZE_HOME:
      tint (cr, at, colour_of (cell), 0.34);
      meiro_draw_chevron (cr, (MeiroVector){ at.x, at.y - 0.1 }, MEIRO_UP, 0.17);
      cairo_rel_line_to (cr, 0, 0.2);
      cairo_rel_line_to (cr, 0.34, 0);
      cairo_close_path (cr);
      meiro_draw_stroke (cr, 0xC9A0E8, 0.5, 0.05);
      break;
    case MAZE_TUNNEL:
      tint (cr, at, colour_of (cell), 0.22);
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
      tint (cr, at, 0x000000, 0.35);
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
paint_door_bar (cairo_t *cr, MeiroVector from, MeiroVector to)
{
  meiro_draw_line (cr, from.x, from.y, to.x, to.y);
  meiro_draw_stroke (cr, colour_of (MAZE_DOOR), 1, DOOR_WIDTH);
}

/* A bar between the walls or doors on either side, long enough to meet a wall's outline. */
static void
paint_door (cairo_t *cr, const MeiroLevel *level, MeiroPoint cell)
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
  paint_door_bar (cr, ends[0], ends[1]);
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
dot_at (MeiroPoint cell, gconstpointer level)
{
  return maze_is_food (meiro_level_get (level, cell)) && meiro_level_get (level, cell) != MAZE_PELLET
             ? MAZE_DOT
             : MEIRO_NO_PATTERN;
}

static int
pellet_at (MeiroPoint cell, gconstpointer level)
{
  return meiro_level_get (level, cell) == MAZE_PELLET ? MAZE_PELLET : MEIRO_NO_PATTERN;
}

static void
paint_food_pattern (cairo_t *cr, int food, gconstpointer level)
{
  paint_food (cr, food);
}

/* Paints everything that stays inside its own cell. */
static void
paint_patterns (cairo_t *cr, MeiroRect area, gconstpointer data)
{
  static const MeiroTilerSprites dots = { MAZE_N_CELLS, 1, dot_at, paint_food_pattern };
  const PaintContext *context = data;

  for (MeiroPoint cell = { area.x, area.y }; cell.y < area.y + area.height; cell.y++)
    for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
      if (context->look == MEIRO_LOOK_EDITING)
        paint_mark (cr, meiro_level_get (context->level, cell), meiro_draw_centre (cell));
  meiro_tiler_paint_sprites (&dots, cr, area, context->level);
  maze_paint_walls (cr, context->level, area,
                    context->look == MEIRO_LOOK_FLASH ? 0xFFF3D6
                                                      : meiro_painter_level_colour (context->level));
}

void
maze_paint_board (cairo_t *cr, const MeiroLevel *level, MeiroRect area, MeiroLook look)
{
  static const MeiroTiler tiler = { MAZE_N_CELLS + 256, pattern_at, paint_patterns };
  static const MeiroTilerSprites pellets = { MAZE_N_CELLS, 1, pellet_at, paint_food_pattern };

  meiro_tiler_paint (&tiler, cr, meiro_rect_intersect (area, meiro_draw_visible_cells (cr)),
                     &(PaintContext){ level, look });
  for (MeiroPoint cell = { area.x, area.y }; cell.y < area.y + area.height; cell.y++)
    for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
      if (meiro_level_get (level, cell) == MAZE_DOOR)
        paint_door (cr, level, cell);
  meiro_tiler_paint_sprites (&pellets, cr, area, level);
}

/* A wall changes its neighbours' outlines, a pellet glows on them, and a door's bar extends into them. */
int
maze_reach_of_change (const MeiroLevel *level, MeiroPoint cell, MeiroCell was)
{
  MeiroCell is = meiro_level_get (level, cell);

  for (MeiroDirection side = 0; side < MEIRO_N_DIRECTIONS; side++)
    if (meiro_level_has (level, meiro_point_move (cell, side, 1), MAZE_DOOR))
      return MEIRO_PAINTER_REACH;
  return (is == MAZE_FLOOR || is == MAZE_DOT) && (was == MAZE_FLOOR || was == MAZE_DOT) ? 0 : 1;
}

void
maze_paint_swatch (cairo_t *cr, MeiroCell cell, guint32 level_colour)
{
  const MeiroVector origin = { 0, 0 };

  switch (cell)
    {
    case MAZE_WALL:
      meiro_draw_rounded_box (cr, -0.55, -0.55, 1.1, 1.1, 0.35);
      maze_paint_wall_path (cr, level_colour);
      break;
    case MAZE_DOOR:
      paint_door_bar (cr, (MeiroVector){ -0.6, 0 }, (MeiroVector){ 0.6, 0 });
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
      if (maze_is_food (cell))
        paint_food (cr, cell);
      cairo_restore (cr);
    }
}
