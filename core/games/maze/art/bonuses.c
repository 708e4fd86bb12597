/* The bonus items, which are festival foods, in order of rising points. */
#include "core/games/maze/art/sprites.h"

#define BAMBOO 0xE3C58A
#define SEAWEED 0x1F4D3A
#define RICE 0xFFF9EE

static void
paint_ball (cairo_t *cr, double x, double y, double radius, guint32 colour)
{
  meiro_draw_circle (cr, x, y, radius);
  meiro_draw_set_radial (cr, x - radius / 3, y - radius / 3, radius * 1.2,
                         meiro_colour_mix (colour, MEIRO_WHITE, 0.55), colour);
  cairo_fill (cr);
}

static void
paint_stick (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  meiro_draw_line (cr, x1, y1, x2, y2);
  meiro_draw_stroke (cr, BAMBOO, 1, 0.09);
}

static void
add_triangle (cairo_t *cr, MeiroVector a, MeiroVector b, MeiroVector c)
{
  meiro_draw_line (cr, a.x, a.y, b.x, b.y);
  cairo_line_to (cr, c.x, c.y);
  cairo_close_path (cr);
}

static void
paint_dango (cairo_t *cr)
{
  static const guint32 colours[] = { 0x8FCB6B, 0xF4ECDC, 0xFF9BB8 };

  paint_stick (cr, -0.62, 0.62, 0.6, -0.6);
  for (int i = 0; i < 3; i++)
    paint_ball (cr, -0.24 + i * 0.3, 0.24 - i * 0.3, 0.26, colours[i]);
}

static void
paint_rice_ball (cairo_t *cr)
{
  add_triangle (cr, (MeiroVector){ 0, -0.34 }, (MeiroVector){ 0.38, 0.3 }, (MeiroVector){ -0.38, 0.3 });
  meiro_draw_set (cr, RICE, 1);
  cairo_fill_preserve (cr);
  meiro_draw_stroke (cr, RICE, 1, 0.44);
  meiro_draw_rounded_box (cr, -0.2, 0.08, 0.4, 0.45, 0.04);
  meiro_draw_fill (cr, SEAWEED, 1);
  paint_ball (cr, 0, -0.2, 0.09, 0xE0405A);
}

static void
paint_watermelon (cairo_t *cr)
{
  static const struct
  {
    double radius;
    guint32 colour;
  } layers[] = { { 0.7, 0x2FA85A }, { 0.61, RICE }, { 0.55, 0xFF5468 } };

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      cairo_arc (cr, 0, -0.28, layers[i].radius, 0, G_PI);
      meiro_draw_fill (cr, layers[i].colour, 1);
    }
  for (int seed = -1; seed <= 1; seed++)
    meiro_draw_ellipse (cr, seed * 0.27, seed == 0 ? 0.04 : -0.08, 0.04, 0.07);
  meiro_draw_fill (cr, MEIRO_NIGHT, 1);
}

static void
paint_candy_apple (cairo_t *cr)
{
  paint_stick (cr, 0.05, 0, 0.3, -0.7);
  meiro_draw_ellipse (cr, -0.04, 0.58, 0.4, 0.08);
  meiro_draw_fill (cr, 0xB3122B, 1);
  paint_ball (cr, -0.04, 0.16, 0.46, 0xE81638);
}

static void
paint_cotton_candy (cairo_t *cr)
{
  static const MeiroVector puffs[] = {
    { -0.28, -0.02 }, { 0.28, -0.02 }, { -0.18, -0.38 }, { 0.18, -0.38 }, { 0, -0.06 }
  };

  paint_stick (cr, 0, 0, 0, 0.7);
  for (gsize i = 0; i < G_N_ELEMENTS (puffs); i++)
    paint_ball (cr, puffs[i].x, puffs[i].y, 0.3, i % 2 ? 0xC9B3FF : 0xFFB3DA);
}

static void
paint_shaved_ice (cairo_t *cr)
{
  paint_stick (cr, 0.15, -0.2, 0.52, -0.66);
  paint_ball (cr, 0, -0.08, 0.47, 0xDDF3FF);
  cairo_arc (cr, 0, -0.08, 0.47, G_PI * 1.1, G_PI * 1.9);
  cairo_curve_to (cr, 0.2, 0, 0, -0.4, -0.2, -0.12);
  meiro_draw_fill (cr, 0xFF4F79, 1);
  meiro_draw_line (cr, -0.54, 0.06, 0.54, 0.06);
  cairo_line_to (cr, 0.3, 0.66);
  cairo_line_to (cr, -0.3, 0.66);
  meiro_draw_fill (cr, 0x3D9BF0, 1);
}

static void
paint_octopus_balls (cairo_t *cr)
{
  static const MeiroVector balls[] = { { 0, -0.24 }, { -0.29, 0.12 }, { 0.29, 0.12 } };

  for (gsize i = 0; i < G_N_ELEMENTS (balls); i++)
    {
      paint_ball (cr, balls[i].x, balls[i].y, 0.29, 0xD98A32);
      meiro_draw_ellipse (cr, balls[i].x, balls[i].y - 0.13, 0.19, 0.11);
      meiro_draw_fill (cr, 0x5E2A14, 1);
    }
  meiro_draw_line (cr, -0.72, 0.2, 0.72, 0.2);
  cairo_curve_to (cr, 0.5, 0.65, -0.5, 0.65, -0.72, 0.2);
  meiro_draw_fill (cr, BAMBOO, 1);
}

static void
paint_fish_cake (cairo_t *cr)
{
  const guint32 crust = 0x8A4A16;

  add_triangle (cr, (MeiroVector){ 0.2, 0 }, (MeiroVector){ 0.72, -0.34 }, (MeiroVector){ 0.72, 0.34 });
  meiro_draw_ellipse (cr, -0.16, 0, 0.56, 0.42);
  meiro_draw_set_radial (cr, -0.2, -0.1, 0.8, 0xFFD98A, 0xD98A32);
  cairo_fill (cr);
  for (int scale = 0; scale < 3; scale++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, -0.42 + scale * 0.2, 0, 0.28, -0.9, 0.9);
    }
  meiro_draw_stroke (cr, crust, 0.8, 0.05);
  meiro_draw_circle (cr, -0.45, -0.1, 0.06);
  meiro_draw_fill (cr, crust, 1);
}

void
maze_paint_bonus_item (cairo_t *cr, int bonus_item)
{
  static void (*const bonus_items[MAZE_N_BONUS_ITEMS]) (cairo_t *) = {
    paint_dango,        paint_rice_ball,  paint_watermelon,    paint_candy_apple,
    paint_cotton_candy, paint_shaved_ice, paint_octopus_balls, paint_fish_cake,
  };

  bonus_items[bonus_item](cr);
}
