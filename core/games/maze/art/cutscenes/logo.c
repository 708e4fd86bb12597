#include "core/games/maze/art/cutscenes/logo.h"

#include "core/draw/easing.h"
#include "core/draw/festival/festival.h"

#define PITCH 4.0
#define SCALE 1.9

/* The letters are strokes, so that they swing smoothly and need no font. Each is 2 units high. */

static void
add_m (cairo_t *cr)
{
  meiro_draw_line (cr, -0.95, 1, -0.85, -1);
  cairo_line_to (cr, 0, 0.45);
  cairo_line_to (cr, 0.85, -1);
  cairo_line_to (cr, 0.95, 1);
}

static void
add_e (cairo_t *cr)
{
  meiro_draw_line (cr, -0.65, -1, -0.65, 1);
  for (int bar = -1; bar <= 1; bar++)
    meiro_draw_line (cr, -0.65, bar, bar == 0 ? 0.45 : 0.7, bar);
}

static void
add_i (cairo_t *cr)
{
  meiro_draw_line (cr, 0, -1, 0, 1);
  for (int bar = -1; bar <= 1; bar += 2)
    meiro_draw_line (cr, -0.45, bar, 0.45, bar);
}

static void
add_r (cairo_t *cr)
{
  meiro_draw_line (cr, -0.65, 1, -0.65, -1);
  cairo_arc (cr, 0.15, -0.45, 0.55, -G_PI_2, G_PI_2);
  cairo_line_to (cr, -0.65, 0.1);
  meiro_draw_line (cr, 0.1, 0.1, 0.75, 1);
}

static void
add_o (cairo_t *cr)
{
  meiro_draw_ellipse (cr, 0, 0, 0.92, 1.02);
}

static void
paint_ribs (cairo_t *cr)
{
  for (int rib = -3; rib <= 3; rib++)
    {
      double reach = 0.13 + sqrt (0.67 - pow (MAX (0, abs (rib) * 0.25 - 0.15), 2));

      cairo_move_to (cr, -reach, rib * 0.25);
      cairo_rel_curve_to (cr, 0.5, rib * 0.03, 2 * reach - 0.5, rib * 0.03, 2 * reach, 0);
    }
  meiro_draw_stroke (cr, 0x8A2A0F, 0.25, 0.025);
}

void
maze_paint_logo (cairo_t *cr, double seconds)
{
  static void (*const letters[]) (cairo_t *) = { add_m, add_e, add_i, add_r, add_o };
  double middle = MEIRO_CUTSCENE_WIDTH / 2.0;

  festival_paint_lamp_string (cr, (MeiroVector){ -0.6, 2.2 }, (MeiroVector){ 6, -0.6 }, 3, seconds);
  festival_paint_lamp_string (cr, (MeiroVector){ 26, -0.6 }, (MeiroVector){ 32.6, 2.2 }, 3, seconds);
  if (meiro_sprite_begin_clipped (cr, "logo's string"))
    {
      cairo_move_to (cr, 5.5, -0.1);
      cairo_curve_to (cr, 12.5, 0.9, 19.5, 0.9, 26.5, -0.1);
      meiro_draw_stroke (cr, 0x6A5578, 1, 0.09);
      meiro_sprite_end (cr);
    }
  for (int i = 0; i < (int) G_N_ELEMENTS (letters); i++)
    {
      double x = middle + (i - 2) * PITCH;
      double lit_at = 0.3 + 0.18 * i;
      double brightness = meiro_sprite_quantise (meiro_easing_smooth (seconds, lit_at, lit_at + 0.5), 16);
      double swing = 0.035 * sin (seconds * 1.7 + i * 0.8) + 0.06 * meiro_easing_wobble (seconds, lit_at);

      if (!meiro_sprite_begin_turned (cr, (MeiroVector){ x, 0.75 * meiro_easing_leap (x, 5.5, 26.5) - 0.1 },
                                      swing, 1, "letter %d %a", i, brightness))
        continue;
      cairo_scale (cr, SCALE, SCALE);
      festival_paint_halo (cr, (MeiroVector){ 0, FESTIVAL_LAMP_MIDDLE }, 1.02, 1.35, 0xFF9A2E,
                           0.3 * brightness);
      festival_paint_lamp (cr, 0xFF8A26, brightness);
      cairo_translate (cr, 0, FESTIVAL_LAMP_MIDDLE);
      paint_ribs (cr);
      cairo_scale (cr, 0.46, 0.46);
      letters[i](cr);
      meiro_draw_stroke (cr, 0x4A1220, 1, 0.46);
      meiro_sprite_end (cr);
    }
}
