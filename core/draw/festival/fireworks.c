#include "core/draw/festival/fireworks.h"

#include "core/draw/compositor.h"
#include "core/draw/easing.h"

#define N_RAYS 18
#define BURN_SECONDS 1.8

void
festival_paint_firework (cairo_t *cr, MeiroVector centre, double radius, guint32 colour, double age,
                         gboolean reduce_motion)
{
  double alpha = meiro_easing_smooth (age, 0, reduce_motion ? 0.6 : 0.05)
                 * (1 - meiro_easing_smooth (age, 0.8, BURN_SECONDS));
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
      meiro_draw_fill (cr, meiro_colour_mix (colour, MEIRO_WHITE, 0.6),
                       alpha * (reduce_motion ? 1 : 0.75 + 0.25 * sin (age * 16 + ray * 2)));
    }
  meiro_sprite_split (cr);
}
