#include "core/games/bricks/art/sprites.h"
#include "core/level/outline.h"

#include <math.h>

/* An outline longer than this many times its shape's radius is too dense to stroke. */
#define INTRICATE_LENGTH 60

static gboolean
is_intricate (const MeiroShape *shape)
{
  double length = 0;

  for (guint i = 0; i < shape->loops->len; i++)
    {
      const GArray *loop = shape->loops->pdata[i];

      for (guint j = 1; j < loop->len; j++)
        length += hypot (meiro_points_get (loop, j).x - meiro_points_get (loop, j - 1).x,
                         meiro_points_get (loop, j).y - meiro_points_get (loop, j - 1).y);
    }
  return length * meiro_shape_scale (shape) / (100.0 * MEIRO_OUTLINE_STEPS)
         > INTRICATE_LENGTH * meiro_shape_radius (shape);
}

static void
add_outline (cairo_t *cr, const MeiroShape *shape, double degrees)
{
  double scale = meiro_shape_scale (shape) / (100.0 * MEIRO_OUTLINE_STEPS * BRICKS_CELL_HEIGHT);

  cairo_save (cr);
  cairo_rotate (cr, degrees * G_PI / 180);
  cairo_scale (cr, scale, scale);
  for (guint i = 0; i < shape->loops->len; i++)
    {
      const GArray *loop = shape->loops->pdata[i];

      cairo_new_sub_path (cr);
      for (guint j = 0; j < loop->len; j++)
        cairo_line_to (cr, meiro_points_get (loop, j).x, meiro_points_get (loop, j).y);
      cairo_close_path (cr);
    }
  cairo_restore (cr);
}

/* Drawn as a lit sign. A spinning shape has a pin at its centre, unless the centre is hollow. */
void
bricks_paint_shape (cairo_t *cr, const MeiroShape *shape, double degrees, guint32 level_colour)
{
  guint32 rim = meiro_colour_mix (level_colour, MEIRO_WHITE, 0.55);

  cairo_save (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  add_outline (cr, shape, degrees);
  /* The lines would merge, and cairo is very slow to draw strokes that cross. */
  if (is_intricate (shape))
    {
      cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
      meiro_draw_fill (cr, rim, 1);
    }
  else
    {
      meiro_draw_stroke (cr, level_colour, 0.22, 0.34);
      add_outline (cr, shape, degrees);
      meiro_draw_set_radial (cr, 0, 0, 4, meiro_colour_mix (MEIRO_NIGHT, level_colour, 0.7),
                             meiro_colour_mix (MEIRO_NIGHT, level_colour, 0.3));
      cairo_fill_preserve (cr);
      meiro_draw_stroke (cr, rim, 1, 0.09);
    }
  if (shape->spin != 0 && meiro_outline_contains (shape->loops, (MeiroPoint){ 0, 0 }))
    {
      meiro_draw_circle (cr, 0, 0, 0.13);
      meiro_draw_fill (cr, MEIRO_LAMPLIGHT, 1);
    }
  cairo_restore (cr);
}
