/* The player: a paper lantern that has split along a rib to make a mouth. */
#include "core/games/maze/art/sprites.h"

#include <math.h>

#define HALF_WIDTH 0.72
#define HALF_HEIGHT 0.62
#define WIDEST_GAPE 0.55
#define HINGE_X (-0.28)
#define HINGE_Y 0.1

#define FLAME 0xFFF6CF
#define PAPER 0xFF9A2E
#define RIB 0xB8450F
#define LACQUER 0xC22F2F
#define SOOT 0x2A1020

/* Clips to everything but a wedge that opens to the right. */
static void
clip_out_mouth (cairo_t *cr, double gape)
{
  double rise = 2 * tan (gape * WIDEST_GAPE);

  cairo_move_to (cr, HINGE_X, HINGE_Y);
  cairo_rel_line_to (cr, 2, -rise * 0.8);
  cairo_line_to (cr, 2, -2);
  cairo_line_to (cr, -2, -2);
  cairo_line_to (cr, -2, 2);
  cairo_line_to (cr, 2, 2);
  cairo_line_to (cr, HINGE_X + 2, HINGE_Y + rise * 0.8);
  cairo_close_path (cr);
  cairo_clip (cr);
}

static void
paint_paper (cairo_t *cr, double height, double brightness)
{
  cairo_save (cr);
  meiro_draw_ellipse (cr, 0, 0, HALF_WIDTH, height);
  cairo_clip (cr);
  meiro_draw_set_radial (cr, -0.05, 0, HALF_WIDTH, meiro_colour_mix (RIB, FLAME, brightness),
                         meiro_colour_mix (SOOT, PAPER, 0.4 + 0.6 * brightness));
  cairo_paint (cr);
  for (int rib = -2; rib <= 2; rib++)
    {
      double y = rib * height * 0.34;

      cairo_move_to (cr, -HALF_WIDTH, y - 0.02);
      cairo_curve_to (cr, -0.3, y + 0.07, 0.3, y + 0.07, HALF_WIDTH, y - 0.02);
    }
  meiro_draw_stroke (cr, RIB, 0.5, 0.04);
  cairo_restore (cr);
}

static void
paint_rims (cairo_t *cr, double height)
{
  for (int end = -1; end <= 1; end += 2)
    meiro_draw_rounded_box (cr, -0.32, end * (height + 0.02) - 0.09, 0.64, 0.18, 0.06);
  meiro_draw_fill (cr, LACQUER, 1);
  cairo_arc (cr, 0, -height - 0.08, 0.15, G_PI, 2 * G_PI);
  meiro_draw_stroke (cr, MEIRO_LAMPLIGHT, 1, 0.05);
}

void
maze_paint_player (cairo_t *cr, MeiroDirection facing, double gape)
{
  meiro_draw_glow (cr, 0, 0, 1.6, PAPER, 0.4);
  cairo_save (cr);
  if (facing == MEIRO_LEFT)
    cairo_scale (cr, -1, 1);
  else if (facing != MEIRO_RIGHT)
    cairo_rotate (cr, facing == MEIRO_DOWN ? G_PI_2 : -G_PI_2);

  cairo_save (cr);
  clip_out_mouth (cr, MAX (gape, 0.05));
  paint_paper (cr, HALF_HEIGHT, 1);
  cairo_restore (cr);
  paint_rims (cr, HALF_HEIGHT);

  meiro_draw_ellipse (cr, 0.1, -0.27 - 0.04 * gape, 0.1, 0.13);
  meiro_draw_fill (cr, SOOT, 1);
  meiro_draw_circle (cr, 0.13, -0.31 - 0.04 * gape, 0.035);
  meiro_draw_fill (cr, MEIRO_WHITE, 1);
  cairo_restore (cr);
}

/* The death animation: the lantern folds flat, and its flame scatters. */
void
maze_paint_player_dying (cairo_t *cr, double progress)
{
  double folded = MIN (1, progress / 0.65);
  double scattered = MAX (0, (progress - 0.5) / 0.5);
  double height = HALF_HEIGHT * (1 - 0.85 * folded);

  meiro_draw_glow (cr, 0, 0, 1.6, PAPER, 0.4 * (1 - folded));
  cairo_save (cr);
  cairo_rectangle (cr, -1, -1, 2, 2);
  cairo_clip (cr);
  cairo_push_group (cr);
  cairo_translate (cr, 0, HALF_HEIGHT - height);
  cairo_rotate (cr, 0.25 * sin (folded * 4 * G_PI) * (1 - folded));
  paint_paper (cr, height, 1 - folded);
  paint_rims (cr, height);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 1 - scattered);
  cairo_restore (cr);

  for (int spark = 0; scattered > 0 && spark < 9; spark++)
    {
      double angle = G_PI * (1.05 + 0.9 * spark / 8);
      double distance = sqrt (scattered) * (spark % 2 ? 1.1 : 1.6);

      meiro_draw_circle (cr, cos (angle) * distance, 0.4 + sin (angle) * distance, 0.11 * (1 - scattered));
    }
  meiro_draw_fill (cr, MEIRO_LAMPLIGHT, 1);
}
