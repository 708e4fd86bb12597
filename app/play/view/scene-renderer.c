#include "app/play/view/scene-renderer.h"

#include "app/play/view/camera.h"
#include "app/play/view/minimap.h"
#include "core/draw/text/crt-renderer.h"

/* A cleared level stands still for a moment, and then its walls flash. */
#define FIRST_FLASH_TICK 60
#define FLASH_TICKS 14

struct MeiroSceneRenderer
{
  MeiroLevel *board;
  MeiroCrtRenderer *crt; /* Only in the text look. */
  MeiroBoardCache *board_cache;
  MeiroMinimap minimap;
};

MeiroSceneRenderer *
meiro_scene_renderer_new (gboolean has_text_look)
{
  MeiroSceneRenderer renderer = {
    .crt = has_text_look ? meiro_crt_renderer_new () : NULL,
    .board_cache = meiro_board_cache_new (),
  };

  return g_memdup2 (&renderer, sizeof renderer);
}

void
meiro_scene_renderer_reset (MeiroSceneRenderer *renderer)
{
  g_clear_pointer (&renderer->board, meiro_level_free);
  meiro_minimap_clear (&renderer->minimap);
}

void
meiro_scene_renderer_free (MeiroSceneRenderer *renderer)
{
  meiro_scene_renderer_reset (renderer);
  g_clear_pointer (&renderer->crt, meiro_crt_renderer_free);
  meiro_board_cache_free (renderer->board_cache);
  g_free (renderer);
}

void
meiro_scene_renderer_paint_actors (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport)
{
  const MeiroPainter *painter = meiro_painter_for (scene->session->level->type);

  cairo_save (cr);
  meiro_viewport_apply (viewport, cr);
  meiro_painter_paint_scenery (cr, scene);
  if (scene->rival != NULL)
    painter->paint_rival (cr, scene->rival);
  painter->paint_scene (cr, scene);
  if (painter->paint_debug_overlay != NULL)
    painter->paint_debug_overlay (cr, scene);
  cairo_restore (cr);
}

static void
paint_text (MeiroSceneRenderer *renderer, cairo_t *cr, const MeiroScene *scene, const MeiroFraming *framing,
            const MeiroCaptions *captions)
{
  const MeiroViewport *viewport = &framing->viewport;
  int bar = meiro_camera_get_bar (renderer->board, framing->size);
  /* The bars above and below are the scoreboard's. */
  MeiroRect area = meiro_rect_intersect (
      meiro_rect_between (
          meiro_viewport_cell_at (viewport, 0, bar + viewport->scale / 2),
          meiro_viewport_cell_at (viewport, framing->size.x, framing->size.y - bar - viewport->scale / 2)),
      meiro_level_bounds (renderer->board));
  g_autoptr (MeiroTextGrid) grid = meiro_painter_paint_text (renderer->board, scene, area);
  MeiroCrtView view = { framing->size, meiro_viewport_pixel_at (viewport, area.x, area.y),
                        viewport->scale / meiro_text_grid_get_lines (grid),
                        scene->reduce_motion ? 0 : scene->seconds };

  if (scene->rival != NULL)
    meiro_text_grid_put (grid, meiro_painter_for (renderer->board->type)->focus (scene->rival), "{}",
                         MEIRO_TEXT_COLOUR_WHITE);
  meiro_crt_renderer_paint (renderer->crt, cr, grid, &view);
  meiro_scoreboard_write (cr, scene, viewport, framing->size, captions);
}

static MeiroLook
look_of (const MeiroScene *scene)
{
  int flashing = scene->stage == MEIRO_STAGE_CLEARED ? scene->stage_ticks - FIRST_FLASH_TICK : -1;

  return flashing >= 0 && (scene->reduce_motion || flashing / FLASH_TICKS % 2 == 0) ? MEIRO_LOOK_FLASH
                                                                                    : MEIRO_LOOK_PLAY;
}

void
meiro_scene_renderer_paint (MeiroSceneRenderer *renderer, cairo_t *cr, const MeiroScene *scene,
                            const MeiroFraming *framing, const MeiroCaptions *captions)
{
  if (renderer->board == NULL)
    renderer->board = meiro_level_copy (scene->session->level);
  meiro_painter_for (renderer->board->type)->update_board (renderer->board, scene->session);
  if (renderer->crt != NULL)
    {
      paint_text (renderer, cr, scene, framing, captions);
      return;
    }
  cairo_save (cr);
  meiro_viewport_apply (&framing->viewport, cr);
  meiro_board_cache_paint (renderer->board_cache, cr, renderer->board, look_of (scene), FALSE);
  cairo_restore (cr);
  meiro_scene_renderer_paint_actors (cr, scene, &framing->viewport);
  meiro_minimap_paint (&renderer->minimap, cr, renderer->board, scene, framing);
  meiro_scoreboard_paint_notices (cr, scene, &framing->viewport, framing->size, captions);
  meiro_scoreboard_paint_bars (cr, scene, &framing->viewport, framing->size, captions);
}
