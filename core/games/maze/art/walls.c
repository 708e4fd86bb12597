/* Each outline is traced one cell side at a time, with the wall on the right, recording only its corners. The
 * corners are pulled in by the inset, and each is rounded as far as its two edges allow. A cell's outline
 * depends only on its eight neighbours, so tracing stays within one cell of the painted area. */
#include "core/games/maze/art/walls.h"

#include "core/draw/tiler.h"
#include "core/games/maze/cells.h"

#include <math.h>

#define OUTER_RADIUS 0.6
#define INNER_RADIUS 0.36

#define OUTLINE_WIDTH 0.1
#define PILLAR_SIDE 0.84

/* From a cell's centre, across and down, to the outline of its most rounded corner. */
#define JOINT_START 0.08

/* Puts a Bézier curve's handles where it best follows a quarter circle. */
#define HANDLE 0.4477

typedef struct
{
  const MeiroLevel *level;
  MeiroRect window;
  guint8 *traced; /* For each cell of the window, whether its top side has been traced. */
  GArray *corners;
} Tracer;

typedef struct
{
  MeiroVector at;
  double radius;
} Corner;

typedef struct
{
  const MeiroLevel *level;
  const MeiroColours *colours;
} Additions;

/* A joint goes from one of a wall's lower corners. */
enum
{
  LEFT_JOINT = 1,
  RIGHT_JOINT = 2,
  PILLAR = 4
};

static gboolean
is_wall (const Tracer *tracer, MeiroPoint cell)
{
  return meiro_rect_contains (tracer->window, cell) && meiro_level_get (tracer->level, cell) == MAZE_WALL;
}

static guint8 *
traced_mark (const Tracer *tracer, MeiroPoint cell)
{
  return &tracer->traced[(cell.y - tracer->window.y) * tracer->window.width + cell.x - tracer->window.x];
}

static void
add_corner (Tracer *tracer, MeiroPoint cell, MeiroDirection side, double ahead, double radius)
{
  MeiroVector on_side = meiro_draw_move (meiro_draw_centre (cell), side, 0.5 - MAZE_WALL_INSET);
  Corner corner = { meiro_draw_move (on_side, meiro_direction_clockwise (side), ahead), radius };

  g_array_append_val (tracer->corners, corner);
}

static void
trace (Tracer *tracer, MeiroPoint start)
{
  MeiroPoint cell = start;
  MeiroDirection side = MEIRO_UP;

  g_array_set_size (tracer->corners, 0);
  do
    {
      MeiroDirection onward = meiro_direction_clockwise (side);
      MeiroPoint ahead = meiro_point_move (cell, onward, 1);

      if (side == MEIRO_UP)
        *traced_mark (tracer, cell) = TRUE;
      if (!is_wall (tracer, ahead))
        {
          add_corner (tracer, cell, side, 0.5 - MAZE_WALL_INSET, OUTER_RADIUS);
          side = onward;
        }
      else if (is_wall (tracer, meiro_point_move (ahead, side, 1)))
        {
          add_corner (tracer, cell, side, 0.5 + MAZE_WALL_INSET, INNER_RADIUS);
          cell = meiro_point_move (ahead, side, 1);
          side = meiro_direction_opposite (onward);
        }
      else
        cell = ahead;
    }
  while (side != MEIRO_UP || !meiro_point_equal (cell, start));
}

static double
edge_length (MeiroVector a, MeiroVector b)
{
  return fabs (a.x - b.x) + fabs (a.y - b.y);
}

static MeiroVector
toward (MeiroVector from, MeiroVector to, double distance)
{
  double share = distance / edge_length (from, to);

  return (MeiroVector){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

static void
add_outline (cairo_t *cr, const GArray *corners)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < corners->len; i++)
    {
      Corner corner = g_array_index (corners, Corner, i);
      MeiroVector before = g_array_index (corners, Corner, (i + corners->len - 1) % corners->len).at;
      MeiroVector after = g_array_index (corners, Corner, (i + 1) % corners->len).at;
      double radius =
          fmin (corner.radius, fmin (edge_length (before, corner.at), edge_length (corner.at, after)) / 2);
      MeiroVector entry = toward (corner.at, before, radius);
      MeiroVector first_handle = toward (corner.at, before, radius * HANDLE);
      MeiroVector second_handle = toward (corner.at, after, radius * HANDLE);
      MeiroVector exit = toward (corner.at, after, radius);

      cairo_line_to (cr, entry.x, entry.y);
      cairo_curve_to (cr, first_handle.x, first_handle.y, second_handle.x, second_handle.y, exit.x, exit.y);
    }
  cairo_close_path (cr);
}

static void
stroke_outline (cairo_t *cr, guint32 colour, double width)
{
  static const struct
  {
    double width, alpha;
  } halos[] = { { 0.56, 0.07 }, { 0.38, 0.10 }, { 0.22, 0.22 } };

  /* The halos are faint, so they can be drawn roughly. */
  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_tolerance (cr, 0.4);
  for (gsize i = 0; i < G_N_ELEMENTS (halos); i++)
    {
      meiro_draw_set (cr, colour, halos[i].alpha);
      cairo_set_line_width (cr, halos[i].width);
      cairo_stroke_preserve (cr);
    }
  cairo_restore (cr);
  meiro_draw_stroke (cr, meiro_colour_mix (colour, MEIRO_WHITE, 0.22), 1, width);
}

void
maze_paint_wall_path (cairo_t *cr, const MeiroColours *colours)
{
  meiro_draw_set (cr, colours->of[MEIRO_COLOUR_FILL], 1);
  cairo_fill_preserve (cr);
  stroke_outline (cr, colours->of[MEIRO_COLOUR_MAIN], OUTLINE_WIDTH);
}

void
maze_paint_walls (cairo_t *cr, const MeiroLevel *level, MeiroRect area, const MeiroColours *colours)
{
  MeiroRect window = meiro_rect_intersect (meiro_rect_grow (area, 1), meiro_level_bounds (level));
  g_autofree guint8 *traced = g_malloc0_n (window.width, window.height);
  g_autoptr (GArray) corners = g_array_new (FALSE, FALSE, sizeof (Corner));
  Tracer tracer = { level, window, traced, corners };

  for (int y = window.y; y < window.y + window.height; y++)
    for (int x = window.x; x < window.x + window.width; x++)
      {
        MeiroPoint cell = { x, y };

        if (is_wall (&tracer, cell) && !is_wall (&tracer, meiro_point_move (cell, MEIRO_UP, 1))
            && !*traced_mark (&tracer, cell))
          {
            trace (&tracer, cell);
            add_outline (cr, corners);
          }
      }
  maze_paint_wall_path (cr, colours);
}

gboolean
maze_is_pillar (const MeiroLevel *level, MeiroPoint cell, MeiroDirection ignored)
{
  for (MeiroDirection side = 0; side < MEIRO_N_DIRECTIONS; side++)
    if (side != ignored && meiro_level_has (level, meiro_point_move (cell, side, 1), MAZE_WALL))
      return FALSE;
  return meiro_level_has (level, cell, MAZE_WALL);
}

static gboolean
touches_at_corner (const MeiroLevel *level, MeiroPoint cell, int across)
{
  return meiro_level_has (level, (MeiroPoint){ cell.x + across, cell.y + 1 }, MAZE_WALL)
         && !meiro_level_has (level, (MeiroPoint){ cell.x + across, cell.y }, MAZE_WALL)
         && !meiro_level_has (level, (MeiroPoint){ cell.x, cell.y + 1 }, MAZE_WALL);
}

static int
additions_at (MeiroPoint cell, gconstpointer data)
{
  const MeiroLevel *level = ((const Additions *) data)->level;

  if (meiro_level_get (level, cell) != MAZE_WALL)
    return MEIRO_NO_PATTERN;

  int additions = maze_is_pillar (level, cell, MEIRO_N_DIRECTIONS) * PILLAR
                  | touches_at_corner (level, cell, -1) * LEFT_JOINT
                  | touches_at_corner (level, cell, 1) * RIGHT_JOINT;

  return additions != 0 ? additions : MEIRO_NO_PATTERN;
}

static void
paint_additions (cairo_t *cr, int additions, gconstpointer data)
{
  const MeiroColours *colours = ((const Additions *) data)->colours;

  for (int across = -1; across <= 1; across += 2)
    if (additions & (across < 0 ? LEFT_JOINT : RIGHT_JOINT))
      meiro_draw_line (cr, across * JOINT_START, JOINT_START, across * (1 - JOINT_START), 1 - JOINT_START);
  stroke_outline (cr, colours->of[MEIRO_COLOUR_MAIN], 2 * OUTLINE_WIDTH);
  if (!(additions & PILLAR))
    return;
  meiro_draw_rounded_box (cr, -PILLAR_SIDE / 2, -PILLAR_SIDE / 2, PILLAR_SIDE, PILLAR_SIDE, 0.2);
  maze_paint_wall_path (cr, colours);
}

void
maze_paint_wall_additions (cairo_t *cr, const MeiroLevel *level, MeiroRect area, const MeiroColours *colours)
{
  static const MeiroTilerSprites sprites = { 2 * PILLAR, 1, additions_at, paint_additions };

  meiro_tiler_paint_sprites (&sprites, cr, area, &(Additions){ level, colours });
}
