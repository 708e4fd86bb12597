/* The lamps and fireflies on either side of a stage. */
#include "core/draw/easing.h"
#include "core/draw/festival/festival.h"
#include "core/games/fuse/art/scene.h"

#define ROWS_PER_LAMP 4
#define FIREFLY_RANGE 14

/* A lamp on an arm that is fixed to the bank at the origin. */
static void
paint_lamp (cairo_t *cr, int side, guint32 colour, double swing)
{
  MeiroVector hook = { side * 0.95, 0.7 };

  cairo_move_to (cr, side * 0.08, hook.y + 0.35);
  cairo_curve_to (cr, side * 0.3, hook.y - 0.1, hook.x - side * 0.3, hook.y - 0.15, hook.x, hook.y);
  meiro_draw_stroke (cr, FESTIVAL_TIMBER, 1, 0.07);
  meiro_draw_push_transform (cr, hook, 0.42);
  cairo_rotate (cr, swing);
  meiro_draw_glow (cr, 0, FESTIVAL_LAMP_MIDDLE, 3.4, MEIRO_LAMPLIGHT, 0.22);
  festival_paint_lamp (cr, colour, 1);
  cairo_restore (cr);
}

static void
paint_lamps (cairo_t *cr, const MeiroLevel *level, double seconds)
{
  MeiroRect seen = meiro_rect_grow (meiro_draw_visible_cells (cr), 2);

  for (int y = MAX (seen.y, 0) / ROWS_PER_LAMP * ROWS_PER_LAMP; y < MIN (seen.y + seen.height, level->height);
       y += ROWS_PER_LAMP)
    for (int side = -1; side <= 1; side += 2)
      {
        guint32 colour = y / ROWS_PER_LAMP % 2 ? MEIRO_LAMPLIGHT : FESTIVAL_VERMILION;
        double swing = 0.07 * meiro_sprite_quantise (sin (seconds * 1.4 + y + side), 4);

        if (!meiro_sprite_begin (cr, (MeiroVector){ side < 0 ? 0 : level->width, y }, "bank lamp %d %x %a",
                                 side, colour, swing))
          continue;
        paint_lamp (cr, side, colour, swing);
        meiro_sprite_end (cr);
      }
}

/* The fireflies drift in the dark beyond the banks. */
static void
paint_fireflies (cairo_t *cr, const MeiroLevel *level, double seconds)
{
  MeiroRect seen = meiro_rect_grow (meiro_draw_visible_cells (cr), 1);

  for (int fly = seen.y * 2; fly < (seen.y + seen.height) * 2; fly++)
    {
      double phase = 0.6 * seconds + 40 * meiro_easing_scatter (5 * fly);
      double out = 3 + FIREFLY_RANGE * meiro_easing_scatter (fly) + 0.4 * sin (phase);

      meiro_sprite_glow (
          cr, (MeiroVector){ fly % 2 ? -out : level->width + out, fly / 2.0 + 0.4 * cos (1.3 * phase) }, 0.2,
          0xD8FF8A, 0.5 + 0.4 * sin (2.1 * phase));
    }
}

void
fuse_paint_banks (cairo_t *cr, const MeiroLevel *level, double seconds)
{
  paint_fireflies (cr, level, seconds);
  paint_lamps (cr, level, seconds);
}
