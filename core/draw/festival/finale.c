#include "core/draw/festival/finale.h"

#include "core/draw/easing.h"
#include "core/draw/festival/festival.h"
#include "core/draw/festival/fireworks.h"

#define SECONDS_BETWEEN_SHELLS 0.55
#define N_SHELLS_AT_ONCE 4
#define ENDLESS_SECONDS 1e6

static void
paint_finale (cairo_t *cr, double seconds, gboolean reduce_motion)
{
  static const guint32 colours[] = { 0xFF8AD8, 0x7FE7FF, 0xFF9A4D, 0x7FF0C0, 0xC59BFF };
  int latest = (int) (seconds / SECONDS_BETWEEN_SHELLS);

  festival_paint_sky (cr, 0x63307A, seconds, reduce_motion);
  /* They keep to the sides, since the words are in the middle. */
  for (int shell = MAX (latest - N_SHELLS_AT_ONCE + 1, 0); shell <= latest; shell++)
    {
      double inset = 3 + 7 * meiro_easing_scatter (shell);

      festival_paint_firework (cr,
                               (MeiroVector){ shell % 2 ? inset : MEIRO_CUTSCENE_WIDTH - inset,
                                              3.5 + 5 * meiro_easing_scatter (3 * shell + 1) },
                               2.4 + 1.2 * meiro_easing_scatter (5 * shell + 2),
                               colours[shell % G_N_ELEMENTS (colours)],
                               seconds - shell * SECONDS_BETWEEN_SHELLS, reduce_motion);
    }
  festival_paint_hills (cr, 0);
  festival_paint_street (cr, 0);
  festival_paint_stall (cr, 4.5, FESTIVAL_VERMILION, 0);
  festival_paint_torii (cr, (MeiroVector){ 27.5, FESTIVAL_GROUND }, 5.5, FESTIVAL_VERMILION);
}

MeiroCutscene
festival_finale (const char *tune)
{
  return (MeiroCutscene){ tune, ENDLESS_SECONDS, paint_finale };
}
