#include "core/draw/show.h"

#include "core/draw/motion.h"

#define FADE_SECONDS 0.4

void
meiro_show_paint (const MeiroShow *show, cairo_t *cr, MeiroPoint size, double seconds, gboolean calm)
{
  double scale = MIN ((double) size.x / MEIRO_SHOW_WIDTH, (double) size.y / MEIRO_SHOW_HEIGHT);
  double light = meiro_motion_hold (seconds, 0, show->seconds, FADE_SECONDS);
  /* Cairo clips far faster to whole pixels. */
  MeiroVector margin = { ceil ((size.x - scale * MEIRO_SHOW_WIDTH) / 2),
                         ceil ((size.y - scale * MEIRO_SHOW_HEIGHT) / 2) };

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, size.x, size.y);
  meiro_ink_fill (cr, MEIRO_NIGHT, 1);
  if (scale > 0 && light > 0)
    {
      cairo_rectangle (cr, margin.x, margin.y, size.x - 2 * margin.x, size.y - 2 * margin.y);
      cairo_clip (cr);
      cairo_translate (cr, size.x / 2.0, size.y / 2.0);
      cairo_scale (cr, scale, scale);
      cairo_translate (cr, -MEIRO_SHOW_WIDTH / 2.0, -MEIRO_SHOW_HEIGHT / 2.0);
      /* Coarser edges do not show on things that move, and are quicker to draw. */
      cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
      cairo_set_tolerance (cr, 0.2);
      show->paint (cr, seconds, calm);
      meiro_ink_set (cr, MEIRO_NIGHT, 1 - light);
      cairo_paint (cr);
    }
  cairo_restore (cr);
}
