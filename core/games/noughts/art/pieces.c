#include "core/games/noughts/art/pieces.h"

#include <math.h>

#define TILE 0.92
#define RING_RADIUS 0.28
#define CROSS_REACH 0.235

guint32
noughts_mark_colour (NoughtsCell side)
{
  return side == NOUGHTS_NOUGHT ? 0xFFA94D : 0x62D8FF;
}

void
noughts_paint_tile (cairo_t *cr, MeiroVector centre, guint32 level_colour)
{
  meiro_draw_rounded_box (cr, centre.x - TILE / 2, centre.y - TILE / 2, TILE, TILE, 0.12);
  meiro_draw_set_radial (cr, centre.x, centre.y - 0.2, 0.9, meiro_colour_mix (MEIRO_NIGHT, level_colour, 0.2),
                         meiro_colour_mix (MEIRO_NIGHT, level_colour, 0.08));
  cairo_fill_preserve (cr);
  meiro_draw_stroke (cr, level_colour, 0.6, 0.022);
}

void
noughts_paint_stone (cairo_t *cr, MeiroVector centre)
{
  meiro_draw_ellipse (cr, centre.x, centre.y + 0.24, 0.34, 0.08);
  meiro_draw_fill (cr, 0x000000, 0.45);
  meiro_draw_ellipse (cr, centre.x, centre.y + 0.02, 0.34, 0.26);
  meiro_draw_set_radial (cr, centre.x - 0.1, centre.y - 0.12, 0.5, 0x8C93AD, 0x30364E);
  cairo_fill (cr);
}

/* Clears the current path. */
static void
stroke_with_glow (cairo_t *cr, guint32 colour, double alpha, double width)
{
  static const double halos[] = { 2.8, 2.2, 1.6 };
  cairo_path_t *path = cairo_copy_path (cr);

  for (gsize i = 0; i < G_N_ELEMENTS (halos); i++)
    {
      meiro_draw_stroke (cr, colour, 0.09 * alpha, halos[i] * width);
      cairo_append_path (cr, path);
    }
  meiro_draw_stroke (cr, colour, alpha, width);
  cairo_append_path (cr, path);
  meiro_draw_stroke (cr, MEIRO_WHITE, 0.65 * alpha, 0.35 * width);
  cairo_path_destroy (path);
}

static void
add_part_of_line (cairo_t *cr, MeiroVector from, MeiroVector to, double progress)
{
  double share = fmin (progress, 1);

  if (share > 0)
    meiro_draw_line (cr, from.x, from.y, from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
}

void
noughts_paint_mark (cairo_t *cr, MeiroVector centre, NoughtsCell side, double progress, double alpha)
{
  double top = centre.y - CROSS_REACH;
  double bottom = centre.y + CROSS_REACH;

  cairo_new_path (cr);
  if (side == NOUGHTS_NOUGHT)
    cairo_arc (cr, centre.x, centre.y, RING_RADIUS, G_PI / 2, G_PI / 2 + 2 * G_PI * progress);
  else
    {
      add_part_of_line (cr, (MeiroVector){ centre.x + CROSS_REACH, top },
                        (MeiroVector){ centre.x - CROSS_REACH, bottom }, 2 * progress);
      add_part_of_line (cr, (MeiroVector){ centre.x - CROSS_REACH, top },
                        (MeiroVector){ centre.x + CROSS_REACH, bottom }, 2 * progress - 1);
    }
  stroke_with_glow (cr, noughts_mark_colour (side), alpha, 0.085);
}

void
noughts_paint_line (cairo_t *cr, MeiroVector from, MeiroVector to, double progress)
{
  double length = hypot (to.x - from.x, to.y - from.y);
  MeiroVector overshoot =
      length > 0 ? (MeiroVector){ 0.4 * (to.x - from.x) / length, 0.4 * (to.y - from.y) / length }
                 : (MeiroVector){ 0.4, 0 };

  add_part_of_line (cr, (MeiroVector){ from.x - overshoot.x, from.y - overshoot.y },
                    (MeiroVector){ to.x + overshoot.x, to.y + overshoot.y }, progress);
  stroke_with_glow (cr, NOUGHTS_LINE_COLOUR, 1, 0.07);
}
