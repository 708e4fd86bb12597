#include "app/play/view/projector.h"

#include "app/play/view/minimap.h"
#include "core/draw/text/tube.h"

/* A cleared level stands still for a moment, and then its walls flash. */
#define FIRST_FLASH_TICK 60
#define FLASH_TICKS 14

struct MeiroProjector
{
  MeiroLevel *board;
  MeiroTube *tube; /* Only in the text look. */
  MeiroBackdrop *backdrop;
  MeiroMinimap minimap;
};

MeiroProjector *
meiro_projector_new (gboolean has_text_look)
{
  MeiroProjector projector = {
    .tube = has_text_look ? meiro_tube_new () : NULL,
    .backdrop = meiro_backdrop_new (),
  };

  return g_memdup2 (&projector, sizeof projector);
}

void
meiro_projector_forget_level (MeiroProjector *projector)
{
  g_clear_pointer (&projector->board, meiro_level_free);
  meiro_minimap_forget (&projector->minimap);
}

void
meiro_projector_free (MeiroProjector *projector)
{
  meiro_projector_forget_level (projector);
  g_clear_pointer (&projector->tube, meiro_tube_free);
  meiro_backdrop_free (projector->backdrop);
  g_free (projector);
}

void
meiro_projector_paint_actors (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport)
{
  const MeiroPainter *painter = meiro_painter_for (scene->session->level->type);

  cairo_save (cr);
  meiro_viewport_apply (viewport, cr);
  meiro_painter_paint_scenery (cr, scene);
  painter->paint_scene (cr, scene);
  if (painter->paint_insights != NULL)
    painter->paint_insights (cr, scene);
  cairo_restore (cr);
}

static void
paint_text (MeiroProjector *projector, cairo_t *cr, const MeiroScene *scene, const MeiroFraming *framing,
            const MeiroCaptions *captions)
{
  const MeiroViewport *viewport = &framing->viewport;
  /* The bars above and below are the scoreboard's. */
  MeiroRect area = meiro_rect_intersect (
      meiro_rect_between (
          meiro_viewport_cell_at (viewport, 0, MEIRO_VIEWPORT_BAR + viewport->scale / 2),
          meiro_viewport_cell_at (viewport, framing->size.x,
                                  framing->size.y - MEIRO_VIEWPORT_BAR - viewport->scale / 2)),
      meiro_level_bounds (projector->board));
  g_autoptr (MeiroSheet) sheet = meiro_painter_sketch (projector->board, scene, area);
  MeiroTubeView view = { framing->size, meiro_viewport_pixel_at (viewport, area.x, area.y),
                         viewport->scale / meiro_sheet_get_lines (sheet), scene->calm ? 0 : scene->seconds };

  meiro_tube_paint (projector->tube, cr, sheet, &view);
  meiro_scoreboard_write (cr, scene, viewport, framing->size, captions);
}

static MeiroLook
look_of (const MeiroScene *scene)
{
  int flashing = scene->stage == MEIRO_STAGE_CLEARED ? scene->stage_ticks - FIRST_FLASH_TICK : -1;

  return flashing >= 0 && (scene->calm || flashing / FLASH_TICKS % 2 == 0) ? MEIRO_LOOK_FLASH
                                                                           : MEIRO_LOOK_PLAY;
}

void
meiro_projector_paint (MeiroProjector *projector, cairo_t *cr, const MeiroScene *scene,
                       const MeiroFraming *framing, const MeiroCaptions *captions)
{
  if (projector->board == NULL)
    projector->board = meiro_level_copy (scene->session->level);
  meiro_painter_for (projector->board->type)->update_board (projector->board, scene->session);
  if (projector->tube != NULL)
    {
      paint_text (projector, cr, scene, framing, captions);
      return;
    }
  cairo_save (cr);
  meiro_viewport_apply (&framing->viewport, cr);
  meiro_backdrop_paint (projector->backdrop, cr, projector->board, look_of (scene), FALSE);
  cairo_restore (cr);
  meiro_projector_paint_actors (cr, scene, &framing->viewport);
  meiro_minimap_paint (&projector->minimap, cr, projector->board, scene, framing);
  meiro_scoreboard_paint_notices (cr, scene, &framing->viewport, framing->size, captions);
  meiro_scoreboard_paint_bars (cr, scene, &framing->viewport, framing->size, captions);
}
