/* The debug overlay. "Targets" rings the fuel that no fire will reach in time, "paths" shows the turns until
 * each cell catches fire, and "modes" the turns until each row floods. */
#include "core/games/fuse/art/scene.h"
#include "core/games/fuse/art/sprites.h"
#include "core/games/fuse/bots/forecast.h"

#include <glib/gi18n.h>

static void
paint_turns (cairo_t *cr, MeiroVector place, int turns, guint32 colour)
{
  char text[12];

  if (!meiro_sprite_begin (cr, place, "turns %d %x", turns, colour))
    return;
  g_snprintf (text, sizeof text, "%d", turns);
  meiro_draw_circle (cr, 0, 0, 0.33);
  meiro_draw_fill (cr, MEIRO_NIGHT, 0.85);
  meiro_draw_set (cr, colour, 1);
  meiro_draw_text (cr, text, 0, 0, 0.42, 0.5);
  meiro_sprite_end (cr);
}

void
fuse_paint_debug_overlay (cairo_t *cr, const MeiroScene *scene)
{
  const FuseSetup *setup = scene->session->setup;
  const FuseState *state = scene->session->state;
  MeiroRect area = meiro_rect_intersect (meiro_draw_visible_cells (cr), fuse_dry_land (setup, state));

  if ((scene->debug_flags & ~MEIRO_DEBUG_TIMERS) == 0)
    return;

  g_autoptr (FuseForecast) forecast = fuse_forecast_new (setup);
  const int *catches = fuse_forecast_make (forecast, state);

  for (MeiroPoint cell = { 0, area.y }; cell.y < area.y + area.height; cell.y++)
    {
      if (scene->debug_flags & MEIRO_DEBUG_MODES)
        paint_turns (cr, (MeiroVector){ area.x - 0.4, cell.y + 0.5 },
                     fuse_turns_to_flood (setup, state, cell.y), FUSE_FOAM);
      for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
        {
          gboolean is_neglected = fuse_is_neglected (setup, state, catches, cell);
          int turns = catches[fuse_index (setup, cell)];

          if (scene->debug_flags & MEIRO_DEBUG_TARGETS && is_neglected
              && meiro_sprite_begin (cr, meiro_draw_centre (cell), "neglected"))
            {
              meiro_draw_circle (cr, 0, 0, 0.42);
              meiro_draw_stroke (cr, FUSE_ALARM, 0.9, 0.07);
              meiro_sprite_end (cr);
            }
          if (scene->debug_flags & MEIRO_DEBUG_PATHS && turns > 0 && turns != FUSE_NEVER)
            paint_turns (cr, meiro_draw_centre (cell), turns, is_neglected ? FUSE_ALARM : MEIRO_LAMPLIGHT);
        }
    }
}

char *
fuse_list_timers (const MeiroSession *session)
{
  int turns = ((const FuseState *) session->state)->rise_in;

  return g_strdup_printf (ngettext ("Tide in %d turn", "Tide in %d turns", turns), turns);
}
