#include "core/draw/festival/fireworks.h"

#include "core/draw/compositor.h"
#include "core/draw/easing.h"

#define N_RAYS 18
#define BURN_SECONDS 1.8
#define SPARK_PITCH 0.1

static double
fade_in (double age, gboolean reduce_motion)
{
  return meiro_easing_smooth (age, 0, reduce_motion ? 0.6 : 0.05);
}

static void
paint_spark (cairo_t *cr, double x, double y, double radius, guint32 colour, double alpha)
{
  meiro_draw_circle (cr, x, y, 2.2 * radius);
  meiro_draw_fill (cr, colour, 0.45 * alpha);
  meiro_draw_circle (cr, x, y, radius);
  meiro_draw_fill (cr, meiro_draw_mix (colour, MEIRO_WHITE, 0.45), alpha);
}

void
festival_paint_firework (cairo_t *cr, MeiroVector centre, double radius, guint32 colour, double age,
                         gboolean reduce_motion)
{
  double alpha = fade_in (age, reduce_motion) * (1 - meiro_easing_smooth (age, 0.8, BURN_SECONDS));
  double head = radius * meiro_easing_brake (age, 0, 1.3);
  double tail = 0.8 * radius * meiro_easing_brake (age, 0.1, 2.6);
  double fall = 0.3 * age * age;

  for (int ray = 0; alpha > 0 && ray < 2 * N_RAYS; ray++)
    {
      double length = ray % 2 ? 0.6 : 1;
      MeiroVector way = { length * cos (ray * G_PI / N_RAYS), length * sin (ray * G_PI / N_RAYS) };
      MeiroVector tip = { centre.x + way.x * head, centre.y + way.y * head + fall };

      meiro_draw_line (cr, centre.x + way.x * tail, centre.y + way.y * tail + 0.7 * fall,
                       tip.x - 0.11 * way.y, tip.y + 0.11 * way.x);
      cairo_line_to (cr, tip.x + 0.11 * way.y, tip.y - 0.11 * way.x);
      meiro_draw_fill (cr, ray % 2 ? MEIRO_LAMPLIGHT : colour, alpha);
      meiro_draw_circle (cr, tip.x, tip.y, 0.11);
      meiro_draw_fill (cr, meiro_draw_mix (colour, MEIRO_WHITE, 0.6),
                       alpha * (reduce_motion ? 1 : 0.75 + 0.25 * sin (age * 16 + ray * 2)));
    }
  meiro_sprite_split (cr);
}

void
festival_paint_face_firework (cairo_t *cr, MeiroVector centre, double radius, guint32 colour, double age,
                              gboolean reduce_motion)
{
  /* The right half, as runs of sparks: the outline from the crown to the hem, and then a wincing eye. */
  static const MeiroVector runs[][2] = {
    { { 0, -1 }, { 0.18, -0.65 } },     { { 0.18, -0.65 }, { 0.58, -0.3 } },
    { { 0.58, -0.3 }, { 0.72, 0.1 } },  { { 0.72, 0.1 }, { 0.68, 0.45 } },
    { { 0.68, 0.45 }, { 0.5, 0.82 } },  { { 0.5, 0.82 }, { 0.25, 0.58 } },
    { { 0.25, 0.58 }, { 0, 0.9 } },     { { 0.42, -0.14 }, { 0.14, 0.02 } },
    { { 0.42, 0.18 }, { 0.14, 0.02 } },
  };
  const int n_runs = G_N_ELEMENTS (runs);
  double alpha = fade_in (age, reduce_motion);
  double size = radius * meiro_easing_brake (age, 0, 0.9);

  if (age <= 0)
    return;
  centre.y += 0.1 * age * age;
  for (int run = 0; run < n_runs; run++)
    {
      MeiroVector from = runs[run][0];
      MeiroVector span = { runs[run][1].x - from.x, runs[run][1].y - from.y };
      int n_sparks = (int) lround (hypot (span.x, span.y) / SPARK_PITCH);

      for (int spark = 0; spark <= n_sparks; spark++)
        for (int side = -1; side <= 1; side += 2)
          paint_spark (cr, centre.x + side * size * (from.x + span.x * spark / n_sparks),
                       centre.y + size * (from.y + span.y * spark / n_sparks),
                       0.13 + (reduce_motion ? 0 : 0.025 * sin (age * 12 + spark * 2 + run)),
                       run < n_runs - 2 ? colour : MEIRO_WHITE, alpha);
    }
  meiro_sprite_split (cr);
}
