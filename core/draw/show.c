#include "core/draw/show.h"

#include "core/draw/motion.h"

#define FADE_SECONDS 0.4

void
meiro_show_paint (const MeiroShow *show, cairo_t *cr, MeiroPoint size, double seconds, gboolean calm)
{
  double scale = MIN ((double) size.x / MEIRO_SHOW_WIDTH, (double) size.y / MEIRO_SHOW_HEIGHT);
  double light = meiro_motion_hold (seconds, 0, show->seconds, FADE_SECONDS);

  cairo_save (cr);
  meiro_sprite_box (cr, 0, 0, size.x, size.y, MEIRO_NIGHT, 1);
  if (scale > 0 && light > 0)
    {
      cairo_translate (cr, size.x / 2.0, size.y / 2.0);
      cairo_scale (cr, scale, scale);
      cairo_translate (cr, -MEIRO_SHOW_WIDTH / 2.0, -MEIRO_SHOW_HEIGHT / 2.0);
      meiro_sprite_clip (cr, 0, 0, MEIRO_SHOW_WIDTH, MEIRO_SHOW_HEIGHT);
      /* Coarser edges do not show on things that move, and are quicker to draw. */
      cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
      cairo_set_tolerance (cr, 0.2);
      show->paint (cr, seconds, calm);
      meiro_sprite_tint (cr, MEIRO_NIGHT, 1 - light);
    }
  cairo_restore (cr);
}

void
meiro_show_write (cairo_t *cr, const char *text, MeiroVector place, MeiroLettering lettering, double alpha)
{
  alpha = meiro_sprite_step (alpha, 16);
  if (alpha == 0
      || !meiro_sprite_begin (cr, place, "words %a %a %a %x %a %s", lettering.size, lettering.room,
                              lettering.anchor, lettering.colour, alpha, text))
    return;
  meiro_ink_set (cr, lettering.colour, alpha);
  meiro_ink_text (cr, text, 0, 0, meiro_ink_fit_text (cr, text, lettering.size, lettering.room),
                  lettering.anchor);
  meiro_sprite_end (cr);
}
