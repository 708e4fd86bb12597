/* Portals are told apart by their numerals, and keys and locks by a circle, a triangle or a square, so that
 * none relies on colour. */
#include "core/games/maze/art/devices.h"

#include "core/games/maze/art/walls.h"

#include <math.h>

#define ARROW_COLOUR 0x7FE7FF
#define SLOW_COLOUR 0xC89A62
#define FAST_COLOUR 0xD4FF7A
#define SOOT 0x1A1020
#define MAX_LINKS 48

guint32
maze_device_colour (MeiroCell cell)
{
  static const guint32 portals[MAZE_N_PORTALS] = {
    0xE07BFF, 0x4FD8FF, 0xFF9A5C, 0x8FE86B, 0xFF7FA8, 0xF5E45C
  };
  static const guint32 keys[MAZE_N_KEYS] = { 0xFFCF4D, 0x6FF0B8, 0xFF8F8F };

  if (maze_is_portal (cell))
    return portals[cell - MAZE_PORTAL_1];
  if (maze_is_device (cell))
    return keys[(cell - MAZE_KEY_1) % MAZE_N_KEYS];
  return cell == MAZE_SLOW ? SLOW_COLOUR : cell == MAZE_FAST ? FAST_COLOUR : ARROW_COLOUR;
}

static void
paint_arrow (cairo_t *cr, MeiroVector at, MeiroDirection way)
{
  meiro_draw_chevron (cr, meiro_draw_move (at, way, -0.19), way, 0.27);
  meiro_draw_stroke (cr, ARROW_COLOUR, 0.45, 0.1);
  meiro_draw_chevron (cr, meiro_draw_move (at, way, 0.17), way, 0.27);
  meiro_draw_stroke (cr, ARROW_COLOUR, 1, 0.12);
}

/* Raked sand. The ripples join from cell to cell. */
static void
paint_slow (cairo_t *cr, MeiroVector at)
{
  meiro_draw_tint_cell (cr, at, SLOW_COLOUR, 0.26);
  for (int ripple = -1; ripple <= 1; ripple++)
    {
      cairo_move_to (cr, at.x - 0.5, at.y + ripple / 3.0);
      cairo_rel_curve_to (cr, 0.36, -0.3, 0.64, 0.3, 1, 0);
    }
  meiro_draw_set (cr, SLOW_COLOUR, 0.75);
  cairo_set_line_width (cr, 0.06);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_stroke (cr);
}

/* A spark of lightning. */
static void
paint_fast (cairo_t *cr, MeiroVector at)
{
  static const MeiroVector bolt[] = { { 0.12, -0.36 }, { -0.22, 0.07 }, { -0.03, 0.07 },
                                      { -0.12, 0.36 }, { 0.22, -0.07 }, { 0.03, -0.07 } };

  meiro_draw_tint_cell (cr, at, FAST_COLOUR, 0.12);
  for (gsize i = 0; i < G_N_ELEMENTS (bolt); i++)
    cairo_line_to (cr, at.x + bolt[i].x, at.y + bolt[i].y);
  meiro_draw_fill (cr, FAST_COLOUR, 0.85);
}

void
maze_paint_ground (cairo_t *cr, MeiroCell cell, MeiroVector at)
{
  if (maze_is_one_way (cell))
    paint_arrow (cr, at, maze_level_type.cells[cell].way);
  else if (cell == MAZE_SLOW)
    paint_slow (cr, at);
  else if (cell == MAZE_FAST)
    paint_fast (cr, at);
}

/* A whirlpool of light. */
static void
paint_portal (cairo_t *cr, int number, guint32 colour)
{
  meiro_draw_glow (cr, 0, 0, 1, colour, 0.5);
  meiro_draw_circle (cr, 0, 0, 0.5);
  meiro_draw_set_radial (cr, 0, 0, 0.56, SOOT, meiro_colour_mix (SOOT, colour, 0.55));
  cairo_fill_preserve (cr);
  meiro_draw_stroke (cr, colour, 1, 0.09);
  for (int arm = 0; arm < 3; arm++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, 0.11 * cos (arm * 2 * G_PI / 3 + 1.9), 0.11 * sin (arm * 2 * G_PI / 3 + 1.9), 0.56,
                 arm * 2 * G_PI / 3, arm * 2 * G_PI / 3 + 1.7);
    }
  meiro_draw_stroke (cr, meiro_colour_mix (colour, MEIRO_WHITE, 0.5), 0.9, 0.06);
  meiro_draw_set (cr, MEIRO_WHITE, 1);
  meiro_draw_text (cr, (char[]){ (char) ('1' + number), '\0' }, 0, 0, 0.56, 0.5);
}

static void
add_emblem (cairo_t *cr, int number, MeiroVector at, double radius)
{
  int n_corners = number + 2;

  if (number == 0)
    {
      meiro_draw_circle (cr, at.x, at.y, radius * 0.9);
      return;
    }
  cairo_new_sub_path (cr);
  for (int corner = 0; corner < n_corners; corner++)
    {
      double angle = (2 * corner + 1) * G_PI / n_corners;

      cairo_line_to (cr, at.x + 1.15 * radius * sin (angle), at.y + 1.15 * radius * cos (angle));
    }
  cairo_close_path (cr);
}

static void
paint_key (cairo_t *cr, int number, guint32 colour)
{
  meiro_draw_glow (cr, 0, 0, 1, colour, 0.4);
  add_emblem (cr, number, (MeiroVector){ 0, number == 1 ? -0.24 : -0.33 }, 0.28);
  meiro_draw_line (cr, 0, -0.06, 0, 0.6);
  meiro_draw_line (cr, 0, 0.56, 0.26, 0.56);
  meiro_draw_line (cr, 0, 0.3, 0.2, 0.3);
  meiro_draw_stroke (cr, colour, 1, 0.15);
}

static void
paint_padlock (cairo_t *cr, int number, guint32 colour)
{
  cairo_move_to (cr, -0.27, -0.1);
  cairo_arc (cr, 0, -0.3, 0.27, G_PI, 2 * G_PI);
  cairo_line_to (cr, 0.27, -0.1);
  meiro_draw_stroke (cr, meiro_colour_mix (colour, MEIRO_WHITE, 0.55), 1, 0.14);
  meiro_draw_rounded_box (cr, -0.47, -0.22, 0.94, 0.76, 0.14);
  meiro_draw_set_radial (cr, -0.15, -0.1, 0.9, colour, meiro_colour_mix (colour, SOOT, 0.35));
  cairo_fill_preserve (cr);
  meiro_draw_stroke (cr, SOOT, 1, 0.04);
  add_emblem (cr, number, (MeiroVector){ 0, number == 1 ? 0.22 : 0.16 }, 0.21);
  meiro_draw_fill (cr, SOOT, 1);
}

void
maze_paint_device (cairo_t *cr, MeiroCell cell)
{
  if (maze_is_portal (cell))
    paint_portal (cr, cell - MAZE_PORTAL_1, maze_device_colour (cell));
  else if (maze_is_key (cell))
    paint_key (cr, cell - MAZE_KEY_1, maze_device_colour (cell));
  else
    paint_padlock (cr, cell - MAZE_LOCK_1, maze_device_colour (cell));
}

void
maze_paint_lock_bars (cairo_t *cr, const MeiroLevel *level, MeiroPoint cell)
{
  MeiroCell lock = meiro_level_get (level, cell);

  for (MeiroDirection side = 0; side < MEIRO_N_DIRECTIONS; side++)
    {
      MeiroPoint neighbour = meiro_point_move (cell, side, 1);
      gboolean is_wall = meiro_level_has (level, neighbour, MAZE_WALL);

      for (int bar = -1; bar <= 1 && (is_wall || meiro_level_has (level, neighbour, lock)); bar += 2)
        {
          MeiroVector from =
              meiro_draw_move (meiro_draw_centre (cell), meiro_direction_clockwise (side), bar * 0.2);
          MeiroVector to = meiro_draw_move (from, side, is_wall ? 0.43 + MAZE_WALL_INSET : 0.5);

          meiro_draw_line (cr, from.x, from.y, to.x, to.y);
        }
    }
  meiro_draw_stroke (cr, meiro_colour_mix (maze_device_colour (lock), SOOT, 0.3), 1, 0.14);
}

static void
add_links (GArray *links, const MeiroLevel *level, MeiroCell from, MeiroCell to)
{
  if (!meiro_level_uses (level, from))
    return;

  g_autoptr (GArray) starts = meiro_level_find (level, from);
  g_autoptr (GArray) ends = meiro_level_find (level, to);

  for (guint start = 0; start < (from == to ? 1 : starts->len) && links->len < MAX_LINKS; start++)
    for (guint end = from == to; end < ends->len && links->len < MAX_LINKS; end++)
      g_array_append_vals (links,
                           &(MeiroLink){ meiro_points_get (starts, start), meiro_points_get (ends, end),
                                         maze_device_colour (from) },
                           1);
}

GArray *
maze_list_links (const MeiroLevel *level)
{
  GArray *links = g_array_new (FALSE, FALSE, sizeof (MeiroLink));

  for (int kind = MAZE_PORTAL_1; kind < MAZE_LOCK_1; kind++)
    add_links (links, level, kind, maze_is_key (kind) ? kind + MAZE_N_KEYS : kind);
  return links;
}
