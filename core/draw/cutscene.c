#include "core/draw/cutscene.h"

#include "core/draw/easing.h"

#define FADE_SECONDS 0.4

void
meiro_cutscene_paint (const MeiroCutscene *cutscene, cairo_t *cr, MeiroPoint size, double seconds,
                      gboolean reduce_motion)
{
  double scale = MIN ((double) size.x / MEIRO_CUTSCENE_WIDTH, (double) size.y / MEIRO_CUTSCENE_HEIGHT);
  double light = meiro_easing_hold (seconds, 0, cutscene->seconds, FADE_SECONDS);

  cairo_save (cr);
  meiro_sprite_box (cr, 0, 0, size.x, size.y, MEIRO_NIGHT, 1);
  if (scale > 0 && light > 0)
    {
      cairo_translate (cr, size.x / 2.0, size.y / 2.0);
      cairo_scale (cr, scale, scale);
      cairo_translate (cr, -MEIRO_CUTSCENE_WIDTH / 2.0, -MEIRO_CUTSCENE_HEIGHT / 2.0);
      meiro_sprite_clip (cr, 0, 0, MEIRO_CUTSCENE_WIDTH, MEIRO_CUTSCENE_HEIGHT);
      /* Coarser edges do not show on things that move, and are quicker to draw. */
      cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
      cairo_set_tolerance (cr, 0.2);
      cutscene->paint (cr, seconds, reduce_motion);
      meiro_sprite_tint (cr, MEIRO_NIGHT, 1 - light);
    }
  cairo_restore (cr);
}

void
meiro_cutscene_write (cairo_t *cr, const char *text, MeiroVector place, MeiroTextStyle style, double alpha)
{
  alpha = meiro_sprite_quantise (alpha, 16);
  if (alpha == 0
      || !meiro_sprite_begin (cr, place, "words %a %a %a %x %a %s", style.size, style.max_width, style.anchor,
                              style.colour, alpha, text))
    return;
  meiro_draw_set (cr, style.colour, alpha);
  meiro_draw_text (cr, text, 0, 0, meiro_draw_fit_text (cr, text, style.size, style.max_width), style.anchor);
  meiro_sprite_end (cr);
}
