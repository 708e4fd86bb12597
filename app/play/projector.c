/* The picture has four layers, each in tiles: the board, the scenery, all that moves, and the scoreboard's
 * bars. */
#include "app/play/projector.h"

#include "app/play/minimap.h"
#include "app/play/pane.h"
#include "core/draw/text/tube.h"
#include "editor/view/film.h"

/* A cleared level stands still for a moment, and then its walls flash. */
#define FIRST_FLASH_TICK 60
#define FLASH_TICKS 14

struct MeiroProjector
{
  MeiroLevel *board;
  MeiroTube *tube; /* Only in the text look. */

  MeiroBackdrop *backdrop;
  GArray *board_films; /* Of the one or the other. */

  MeiroPane *scenery, *actors, *bars;
  MeiroMinimap minimap;
};

MeiroProjector *
meiro_projector_new (gboolean has_text_look)
{
  MeiroProjector projector = {
    .tube = has_text_look ? meiro_tube_new () : NULL,
    .backdrop = meiro_backdrop_new (),
    .board_films = meiro_films_new (),
    .scenery = meiro_pane_new (),
    .actors = meiro_pane_new (),
    .bars = meiro_pane_new (),
  };

  return g_memdup2 (&projector, sizeof projector);
}

void
meiro_projector_forget_level (MeiroProjector *projector)
{
  g_clear_pointer (&projector->board, meiro_level_free);
  meiro_pane_forget (projector->scenery);
  meiro_pane_forget (projector->bars);
  meiro_minimap_forget (&projector->minimap);
}

void
meiro_projector_free (MeiroProjector *projector)
{
  meiro_projector_forget_level (projector);
  g_clear_pointer (&projector->tube, meiro_tube_free);
  meiro_backdrop_free (projector->backdrop);
  g_array_unref (projector->board_films);
  meiro_pane_free (projector->scenery);
  meiro_pane_free (projector->actors);
  meiro_pane_free (projector->bars);
  g_free (projector);
}

static void
paint_actors (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport)
{
  const MeiroPainter *painter = meiro_painter_for (scene->session->level->type);

  cairo_save (cr);
  meiro_viewport_apply (viewport, cr);
  painter->paint_scene (cr, scene);
  if (painter->paint_insights != NULL)
    painter->paint_insights (cr, scene);
  cairo_restore (cr);
}

void
meiro_projector_paint_still (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport)
{
  cairo_save (cr);
  meiro_viewport_apply (viewport, cr);
  meiro_painter_paint_scenery (cr, scene);
  cairo_restore (cr);
  paint_actors (cr, scene, viewport);
}

static void
show_text (MeiroProjector *projector, GtkSnapshot *snapshot, const MeiroScene *scene,
           const MeiroFraming *framing, const MeiroCaptions *captions)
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
  MeiroTubeView view = { framing->size, framing->scale_factor,
                         meiro_viewport_pixel_at (viewport, area.x, area.y),
                         viewport->scale / meiro_sheet_get_lines (sheet), meiro_scene_slow_seconds (scene) };

  meiro_films_show_tiles (projector->board_films, snapshot,
                          meiro_tube_update (projector->tube, sheet, &view));

  g_autofree char *summary = meiro_scoreboard_summarise_writing (scene, framing, captions);
  g_autoptr (cairo_t) cr = meiro_pane_begin (projector->bars, framing, summary);

  if (cr != NULL)
    meiro_scoreboard_write (cr, scene, viewport, framing->size, captions);
  meiro_pane_show (projector->bars, snapshot);
}

static void
show_scenery (MeiroProjector *projector, GtkSnapshot *snapshot, const MeiroScene *scene,
              const MeiroFraming *framing)
{
  const MeiroPainter *painter = meiro_painter_for (scene->session->level->type);
  const MeiroViewport *viewport = &framing->viewport;

  if (painter->paint_scenery == NULL)
    return;

  g_autofree char *summary = g_strdup_printf ("%a %a %a %a", viewport->scale, viewport->origin.x,
                                              viewport->origin.y, meiro_scene_slow_seconds (scene));
  g_autoptr (cairo_t) cr = meiro_pane_begin (projector->scenery, framing, summary);

  if (cr != NULL)
    {
      meiro_viewport_apply (viewport, cr);
      meiro_painter_paint_scenery (cr, scene);
    }
  meiro_pane_show (projector->scenery, snapshot);
}

static void
show_actors (MeiroProjector *projector, GtkSnapshot *snapshot, const MeiroScene *scene,
             const MeiroFraming *framing, const MeiroCaptions *captions)
{
  g_autoptr (cairo_t) cr = meiro_pane_begin (projector->actors, framing, NULL);

  paint_actors (cr, scene, &framing->viewport);
  meiro_minimap_paint (&projector->minimap, cr, projector->board, scene, framing);
  meiro_scoreboard_paint_notices (cr, scene, &framing->viewport, framing->size, captions);
  meiro_pane_show (projector->actors, snapshot);
}

static void
show_bars (MeiroProjector *projector, GtkSnapshot *snapshot, const MeiroScene *scene,
           const MeiroFraming *framing, const MeiroCaptions *captions)
{
  g_autofree char *summary = meiro_scoreboard_summarise_bars (scene, framing, captions);
  g_autoptr (cairo_t) cr = meiro_pane_begin (projector->bars, framing, summary);

  if (cr != NULL)
    meiro_scoreboard_paint_bars (cr, scene, &framing->viewport, framing->size, captions);
  meiro_pane_show (projector->bars, snapshot);
}

static MeiroLook
look_of (const MeiroScene *scene)
{
  int flashing = scene->stage == MEIRO_STAGE_CLEARED ? scene->stage_ticks - FIRST_FLASH_TICK : -1;

  return flashing >= 0 && (scene->calm || flashing / FLASH_TICKS % 2 == 0) ? MEIRO_LOOK_FLASH
                                                                           : MEIRO_LOOK_PLAY;
}

void
meiro_projector_show (MeiroProjector *projector, GtkSnapshot *snapshot, const MeiroScene *scene,
                      MeiroFraming framing, const MeiroCaptions *captions)
{
  if (projector->board == NULL)
    projector->board = meiro_level_copy (scene->session->level);
  meiro_painter_for (projector->board->type)->update_board (projector->board, scene->session);
  if (projector->tube != NULL)
    {
      show_text (projector, snapshot, scene, &framing, captions);
      return;
    }
  framing.look = look_of (scene);
  meiro_snapshot_night (snapshot, framing.size);
  meiro_films_show_tiles (projector->board_films, snapshot,
                          meiro_backdrop_update (projector->backdrop, projector->board, &framing));
  show_scenery (projector, snapshot, scene, &framing);
  show_actors (projector, snapshot, scene, &framing, captions);
  show_bars (projector, snapshot, scene, &framing, captions);
}
