/* Plain bricks are paper lanterns. Every other kind has its own mark, so that none relies on colour. */
#include "core/games/bricks/art/sprites.h"

#include <math.h>

#define HALF_WIDTH 0.95
#define HALF_HEIGHT 0.45
#define PAPER 0xFFF6E0

guint32
bricks_brick_colour (MeiroCell cell)
{
  static const guint32 colours[BRICKS_N_CELLS] = {
    [BRICKS_RED] = 0xF2495C,       [BRICKS_ORANGE] = 0xFF8F3C,    [BRICKS_YELLOW] = 0xF7C948,
    [BRICKS_GREEN] = 0x62C85A,     [BRICKS_TEAL] = 0x2CC3C0,      [BRICKS_BLUE] = 0x4A86F7,
    [BRICKS_VIOLET] = 0x9A66EE,    [BRICKS_PINK] = 0xF576C4,      [BRICKS_STONE_1] = 0xC4C0CC,
    [BRICKS_STONE_2] = 0x9C98AE,   [BRICKS_STONE_3] = 0x77748F,   [BRICKS_HIDDEN] = 0x77748F,
    [BRICKS_HEALING_1] = 0xA5E3C3, [BRICKS_HEALING_2] = 0x62BF98, [BRICKS_HEALING_3] = 0x2E9170,
    [BRICKS_BOMB] = 0x8E1D3A,      [BRICKS_SPROUT] = 0x5E7D22,    [BRICKS_WALL] = 0x4E3028,
    [BRICKS_IRON] = 0x44526E,      [BRICKS_CHAOS] = 0x553A86,     [BRICKS_EMPTY] = MEIRO_NIGHT,
  };

  return colours[cell];
}

static void
add_body (cairo_t *cr, double radius)
{
  meiro_draw_rounded_box (cr, -HALF_WIDTH, -HALF_HEIGHT, 2 * HALF_WIDTH, 2 * HALF_HEIGHT, radius);
}

static void
paint_lantern (cairo_t *cr, guint32 colour)
{
  add_body (cr, 0.24);
  meiro_draw_set_radial (cr, 0, 0, 1.05, meiro_colour_mix (colour, PAPER, 0.55),
                         meiro_colour_mix (colour, MEIRO_NIGHT, 0.14));
  cairo_fill (cr);
  for (int rib = -2; rib <= 2; rib++)
    {
      cairo_move_to (cr, rib * 0.31, -0.41);
      cairo_rel_curve_to (cr, rib * 0.045, 0.25, rib * 0.045, 0.57, 0, 0.82);
    }
  meiro_draw_stroke (cr, meiro_colour_mix (colour, MEIRO_NIGHT, 0.4), 0.3, 0.035);
}

/* Lit from above. */
static void
paint_slab (cairo_t *cr, guint32 colour)
{
  add_body (cr, 0.12);
  meiro_draw_fill (cr, meiro_colour_mix (colour, MEIRO_NIGHT, 0.35), 1);
  meiro_draw_rounded_box (cr, -HALF_WIDTH, -HALF_HEIGHT, 2 * HALF_WIDTH, 2 * HALF_HEIGHT - 0.09, 0.12);
  meiro_draw_fill (cr, colour, 1);
  meiro_draw_line (cr, -0.82, -0.38, 0.82, -0.38);
  meiro_draw_stroke (cr, MEIRO_WHITE, 0.28, 0.05);
}

static void
add_leaf (cairo_t *cr, double x, double y, double width, double height)
{
  cairo_move_to (cr, x, y);
  cairo_rel_curve_to (cr, 0, height * 0.7, width * 0.4, height, width, height);
  cairo_rel_curve_to (cr, 0, -height * 0.7, -width * 0.4, -height, -width, -height);
}

/* One pip for each hit that is left. */
static void
paint_pips (cairo_t *cr, int count, gboolean are_leaves)
{
  for (int pip = 0; pip < count; pip++)
    {
      double x = (pip - (count - 1) / 2.0) * 0.46;

      if (are_leaves)
        add_leaf (cr, x - 0.18, 0.16, 0.36, -0.38);
      else
        meiro_draw_circle (cr, x, -0.02, 0.12);
    }
  meiro_draw_fill (cr, are_leaves ? 0x0C4030 : 0x25233A, 0.85);
}

static void
paint_cracks (cairo_t *cr, int count)
{
  for (int crack = 0; crack < count; crack++)
    {
      double side = crack == 0 ? 1 : -1;

      cairo_move_to (cr, side * 0.55, side * -0.42);
      cairo_rel_line_to (cr, side * 0.14, side * 0.22);
      cairo_rel_line_to (cr, side * -0.09, side * 0.14);
      cairo_rel_line_to (cr, side * 0.16, side * 0.2);
    }
  meiro_draw_stroke (cr, 0x25233A, 0.55, 0.04);
}

static void
paint_firework (cairo_t *cr)
{
  meiro_draw_glow (cr, 0, -0.02, 0.45, 0xFF9A3C, 0.8);
  for (int ray = 0; ray < 10; ray++)
    {
      double x = cos (ray * G_PI / 5);
      double y = sin (ray * G_PI / 5);

      meiro_draw_line (cr, 0.24 * x, 0.14 * y - 0.02, 0.7 * x, 0.32 * y - 0.02);
    }
  meiro_draw_stroke (cr, MEIRO_LAMPLIGHT, 1, 0.07);
  meiro_draw_circle (cr, 0, -0.02, 0.09);
  meiro_draw_fill (cr, PAPER, 1);
}

static void
paint_seedling (cairo_t *cr)
{
  add_leaf (cr, 0, 0.1, 0.52, -0.38);
  add_leaf (cr, 0, 0.1, -0.52, -0.38);
  meiro_draw_fill (cr, 0xD6F58A, 1);
  meiro_draw_line (cr, 0, 0.05, 0, 0.3);
  meiro_draw_stroke (cr, 0xD6F58A, 1, 0.08);
}

/* Fills the whole cell, so that a row of wall cells looks like one beam. */
static void
paint_timber (cairo_t *cr, guint32 colour)
{
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (cr, -1, -0.5, 2, 1);
  meiro_draw_fill (cr, colour, 1);
  cairo_restore (cr);
  cairo_rectangle (cr, -1, 0.42, 2, 0.08);
  meiro_draw_fill (cr, MEIRO_NIGHT, 0.5);
  cairo_rectangle (cr, -1, -0.5, 2, 0.05);
  for (int grain = 0; grain < 2; grain++)
    {
      cairo_move_to (cr, -1, -0.2 + 0.36 * grain);
      cairo_rel_curve_to (cr, 0.7, grain ? 0.16 : -0.14, 1.2, grain ? -0.1 : 0.14, 2, 0);
      cairo_rel_line_to (cr, 0, 0.04);
      cairo_rel_curve_to (cr, -0.8, grain ? -0.1 : 0.14, -1.3, grain ? 0.16 : -0.14, -2, 0);
      cairo_close_path (cr);
    }
  meiro_draw_fill (cr, 0xC98A5A, 0.22);
}

static void
paint_rivets (cairo_t *cr)
{
  for (int rivet = 0; rivet < 4; rivet++)
    meiro_draw_circle (cr, rivet % 2 ? 0.76 : -0.76, rivet / 2 ? 0.2 : -0.22, 0.065);
  meiro_draw_fill (cr, 0xC3CFE8, 0.9);
}

static void
paint_whirl (cairo_t *cr)
{
  for (int step = 0; step <= 32; step++)
    cairo_line_to (cr, 0.015 * step * cos (step * 0.42), 0.009 * step * sin (step * 0.42));
  meiro_draw_stroke (cr, 0xE9C8FF, 1, 0.07);
}

static void
paint_mark (cairo_t *cr, MeiroCell cell)
{
  switch (cell)
    {
    case BRICKS_STONE_1 ... BRICKS_STONE_3:
      paint_cracks (cr, BRICKS_STONE_3 - cell);
      paint_pips (cr, cell - BRICKS_STONE_1 + 1, FALSE);
      break;
    case BRICKS_HEALING_1 ... BRICKS_HEALING_3:
      paint_pips (cr, cell - BRICKS_HEALING_1 + 1, TRUE);
      break;
    case BRICKS_BOMB:
      paint_firework (cr);
      break;
    case BRICKS_SPROUT:
      paint_seedling (cr);
      break;
    case BRICKS_CHAOS:
      paint_whirl (cr);
      paint_rivets (cr);
      break;
    default:
      meiro_draw_line (cr, -0.25, 0.2, 0.05, -0.22);
      meiro_draw_line (cr, 0, 0.2, 0.3, -0.22);
      meiro_draw_stroke (cr, 0xC3CFE8, 0.35, 0.07);
      paint_rivets (cr);
    }
}

void
bricks_paint_brick (cairo_t *cr, MeiroCell cell)
{
  if (cell <= BRICKS_PINK)
    paint_lantern (cr, bricks_brick_colour (cell));
  else if (cell == BRICKS_WALL)
    paint_timber (cr, bricks_brick_colour (cell));
  else if (cell != BRICKS_EMPTY && cell != BRICKS_HIDDEN)
    {
      paint_slab (cr, bricks_brick_colour (cell));
      paint_mark (cr, cell);
    }
}
