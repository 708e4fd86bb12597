#include "core/draw/festival/festival.h"

#include "core/draw/easing.h"

#define N_STARS 45
#define N_HALO_RINGS 3
#define SKY_BANDS 64
#define STRING_SAG 1.3
#define STALL_EAVES (FESTIVAL_GROUND - 6.2)

/* Lighter than the background round the stage, so that the stage's top edge reads as a frame. */
#define ZENITH 0x131638

/* Flat bands look the same as a gradient over the whole stage, and need no image. */
void
festival_paint_dusk (cairo_t *cr, guint32 horizon)
{
  for (int band = 0; band < SKY_BANDS; band++)
    meiro_sprite_box (cr, 0, FESTIVAL_GROUND * band / SKY_BANDS, MEIRO_CUTSCENE_WIDTH,
                      FESTIVAL_GROUND / SKY_BANDS,
                      meiro_colour_mix (ZENITH, horizon, pow ((double) band / SKY_BANDS, 1.4)), 1);
}

void
festival_paint_sky (cairo_t *cr, guint32 horizon, double seconds, gboolean reduce_motion)
{
  festival_paint_dusk (cr, horizon);
  for (int star = 1; star <= N_STARS; star++)
    {
      MeiroVector place = { MEIRO_CUTSCENE_WIDTH * meiro_easing_scatter (star),
                            11 * meiro_easing_scatter (-star) };
      double alpha = 0.5 + (reduce_motion ? 0 : 0.3 * meiro_sprite_quantise (sin (seconds * 2 + star), 8));

      if (!meiro_sprite_begin (cr, place, "star %d %a", star % 3, alpha))
        continue;
      meiro_draw_circle (cr, 0, 0, 0.04 + 0.02 * (star % 3));
      meiro_draw_fill (cr, FESTIVAL_CREAM, alpha);
      meiro_sprite_end (cr);
    }
}

static void
paint_ridge (cairo_t *cr, double shift, double height, guint32 colour)
{
  cairo_move_to (cr, MEIRO_CUTSCENE_WIDTH, FESTIVAL_GROUND);
  cairo_line_to (cr, 0, FESTIVAL_GROUND);
  for (int step = 0; step <= 2 * MEIRO_CUTSCENE_WIDTH; step++)
    {
      double along = step / 2.0 + shift;

      cairo_line_to (cr, step / 2.0,
                     FESTIVAL_GROUND - height * (1 + 0.22 * sin (along * 0.27) + 0.1 * sin (along * 0.63)));
    }
  meiro_draw_fill (cr, colour, 1);
}

void
festival_paint_hills (cairo_t *cr, double camera)
{
  if (!meiro_sprite_begin_clipped (cr, "hills %a", camera))
    return;
  paint_ridge (cr, camera * 0.1, 4.2, 0x1A1942);
  paint_ridge (cr, camera * 0.25 + 12, 2.4, 0x121230);
  meiro_sprite_end (cr);
}

void
festival_paint_street (cairo_t *cr, double camera)
{
  meiro_sprite_box (cr, 0, FESTIVAL_GROUND - 0.2, MEIRO_CUTSCENE_WIDTH, MEIRO_CUTSCENE_HEIGHT, 0x161431, 1);
  for (int row = 0; row < 3; row++)
    {
      double pitch = 2.4 + 0.6 * row;
      double shift = fmod (camera * pitch / 2.4 + 1.3 * row, pitch);

      for (int stone = 0; stone * pitch - shift < MEIRO_CUTSCENE_WIDTH; stone++)
        if (meiro_sprite_begin (
                cr, (MeiroVector){ stone * pitch - shift, FESTIVAL_GROUND - 0.1 + row * (0.65 + 0.1 * row) },
                "paving %d", row))
          {
            meiro_draw_rounded_box (cr, 0, 0, pitch - 0.2, 0.58 + 0.2 * row, 0.2);
            meiro_draw_fill (cr, meiro_colour_mix (0x372C55, 0x161431, row * 0.38), 1);
            meiro_sprite_end (cr);
          }
    }
}

void
festival_paint_halo (cairo_t *cr, MeiroVector centre, double inner, double outer, guint32 colour,
                     double alpha)
{
  for (int ring = 1; ring <= N_HALO_RINGS; ring++)
    {
      meiro_draw_circle (cr, centre.x, centre.y, inner + (outer - inner) * ring / N_HALO_RINGS);
      meiro_draw_fill (cr, colour, alpha / (1 + 2 * ring));
    }
}

void
festival_paint_moon (cairo_t *cr, MeiroVector centre, double radius)
{
  if (!meiro_sprite_begin (cr, centre, "moon %a", radius))
    return;
  festival_paint_halo (cr, (MeiroVector){ 0, 0 }, radius, 1.75 * radius, FESTIVAL_CREAM, 0.25);
  meiro_draw_circle (cr, 0, 0, radius);
  meiro_draw_fill (cr, 0xFFEDB8, 1);
  meiro_draw_circle (cr, -0.35 * radius, -0.3 * radius, 0.24 * radius);
  meiro_draw_circle (cr, 0.4 * radius, 0.1 * radius, 0.15 * radius);
  meiro_draw_circle (cr, -0.05 * radius, 0.5 * radius, 0.18 * radius);
  meiro_draw_fill (cr, 0xF2D592, 1);
  meiro_sprite_end (cr);
}

/* A beam whose ends turn up. */
static void
paint_lintel (cairo_t *cr, double y, double reach, guint32 colour)
{
  cairo_move_to (cr, -reach, y);
  cairo_curve_to (cr, -0.3, y + 0.07, 0.3, y + 0.07, reach, y);
  cairo_line_to (cr, reach - 0.025, y + 0.06);
  cairo_curve_to (cr, 0.3, y + 0.12, -0.3, y + 0.12, 0.025 - reach, y + 0.06);
  meiro_draw_fill (cr, colour, 1);
}

void
festival_paint_torii (cairo_t *cr, MeiroVector foot, double height, guint32 colour)
{
  guint32 dark = meiro_colour_mix (colour, FESTIVAL_SHADOW, 0.65);

  if (!meiro_sprite_begin (cr, foot, "torii %a %x", height, colour))
    return;
  cairo_scale (cr, height, height);
  cairo_rectangle (cr, -0.54, -0.72, 1.08, 0.06);
  cairo_rectangle (cr, -0.035, -0.88, 0.07, 0.17);
  meiro_draw_fill (cr, meiro_colour_mix (colour, FESTIVAL_SHADOW, 0.2), 1);
  for (int side = -1; side <= 1; side += 2)
    {
      meiro_draw_line (cr, side * 0.39, -0.05, side * 0.35, -0.87);
      meiro_draw_stroke (cr, colour, 1, 0.08);
      cairo_rectangle (cr, side * 0.39 - 0.052, -0.11, 0.104, 0.11);
      meiro_draw_fill (cr, dark, 1);
    }
  paint_lintel (cr, -0.95, 0.6, colour);
  paint_lintel (cr, -1, 0.66, dark);
  meiro_sprite_end (cr);
}

static void
paint_awning (cairo_t *cr, guint32 colour)
{
  for (int stripe = -3; stripe <= 3; stripe++)
    {
      guint32 cloth = stripe % 2 ? colour : 0xEAD6BC;

      meiro_draw_line (cr, (stripe - 0.5) * 0.85, STALL_EAVES - 1.5, (stripe + 0.5) * 0.85,
                       STALL_EAVES - 1.5);
      cairo_line_to (cr, (stripe + 0.5) * 1.1, STALL_EAVES);
      cairo_line_to (cr, (stripe - 0.5) * 1.1, STALL_EAVES);
      meiro_draw_fill (cr, meiro_colour_mix (cloth, MEIRO_NIGHT, 0.35), 1);
      cairo_arc (cr, stripe * 1.1, STALL_EAVES - 0.02, 0.55, 0, G_PI);
      meiro_draw_fill (cr, cloth, 1);
    }
}

void
festival_paint_stall (cairo_t *cr, double x, guint32 colour, double shut)
{
  double hatch = FESTIVAL_COUNTER - STALL_EAVES;

  if (!meiro_sprite_begin (cr, (MeiroVector){ x, 0 }, "stall %x %a", colour, shut))
    return;
  cairo_rectangle (cr, -3.1, STALL_EAVES, 6.2, hatch);
  meiro_draw_fill (cr, 0x8A4A2C, 1);
  cairo_rectangle (cr, -2.7, STALL_EAVES, 5.4, hatch - 0.4);
  meiro_draw_fill (cr, 0xB06A35, 1);
  cairo_rectangle (cr, -3.1, STALL_EAVES, 6.2, hatch * shut);
  meiro_draw_fill (cr, 0x3A3350, 1);
  for (int slat = 0; slat * 0.4 < hatch * shut; slat++)
    cairo_rectangle (cr, -3.1, STALL_EAVES + hatch * shut - slat * 0.4, 6.2, -0.07);
  meiro_draw_fill (cr, FESTIVAL_SHADOW, 0.6);

  cairo_rectangle (cr, -3.1, FESTIVAL_COUNTER, 6.2, FESTIVAL_GROUND - FESTIVAL_COUNTER);
  meiro_draw_fill (cr, meiro_colour_mix (colour, MEIRO_NIGHT, 0.68), 1);
  for (int side = -1; side <= 1; side += 2)
    cairo_rectangle (cr, side * 3.1 - 0.15, STALL_EAVES, 0.3, FESTIVAL_GROUND - STALL_EAVES);
  cairo_rectangle (cr, -3.5, FESTIVAL_COUNTER, 7, 0.35);
  meiro_draw_fill (cr, FESTIVAL_TIMBER, 1);
  paint_awning (cr, colour);
  meiro_sprite_end (cr);
}

void
festival_paint_lamp (cairo_t *cr, guint32 colour, double brightness)
{
  guint32 paper = meiro_colour_mix (MEIRO_NIGHT, colour, 0.3 + 0.7 * brightness);

  cairo_rectangle (cr, -0.03, 0, 0.06, 0.3);
  cairo_rectangle (cr, -0.45, 0.22, 0.9, 2 * (FESTIVAL_LAMP_MIDDLE - 0.22));
  meiro_draw_fill (cr, 0x8A2A2A, 1);
  meiro_draw_rounded_box (cr, -0.95, FESTIVAL_LAMP_MIDDLE - 0.97, 1.9, 1.94, 0.82);
  meiro_draw_set_radial (cr, 0, FESTIVAL_LAMP_MIDDLE, 1.05,
                         meiro_colour_mix (paper, 0xFFF6CF, 0.85 * brightness), paper);
  cairo_fill (cr);
}

void
festival_paint_lamp_string (cairo_t *cr, MeiroVector from, MeiroVector to, int n_lamps, double seconds)
{
  static const guint32 colours[] = { 0xF0503C, 0xFFB13D, 0xFF7FA8 };
  MeiroVector third = { meiro_sprite_quantise ((to.x - from.x) / 3, 300),
                        meiro_sprite_quantise ((to.y - from.y) / 3, 300) };

  if (meiro_sprite_begin (cr, from, "lamp string %a %a", third.x, third.y))
    {
      /* These control points make the parabola on which the lamps hang. */
      cairo_move_to (cr, 0, 0);
      cairo_curve_to (cr, third.x, third.y + STRING_SAG * 4 / 3, 2 * third.x,
                      2 * third.y + STRING_SAG * 4 / 3, 3 * third.x, 3 * third.y);
      meiro_draw_stroke (cr, 0x6A5578, 1, 0.06);
      meiro_sprite_end (cr);
    }
  for (int lamp = 0; lamp < n_lamps; lamp++)
    {
      double share = (lamp + 0.5) / n_lamps;
      double swing = 0.12 * meiro_sprite_quantise (sin (seconds * 2.2 + lamp), 12);
      MeiroVector hook = { from.x + 3 * third.x * share,
                           from.y + 3 * third.y * share + STRING_SAG * meiro_easing_leap (share, 0, 1) };

      if (!meiro_sprite_begin (cr, hook, "strung lamp %d %a", lamp % 3, swing))
        continue;
      cairo_rotate (cr, swing);
      cairo_scale (cr, 0.42, 0.48);
      meiro_draw_circle (cr, 0, FESTIVAL_LAMP_MIDDLE, 1.5);
      meiro_draw_fill (cr, colours[lamp % 3], 0.13);
      festival_paint_lamp (cr, colours[lamp % 3], 1);
      meiro_sprite_end (cr);
    }
}
