#include "app/play/view/camera.h"

/* For a level that is too large to be shown whole. */
#define SCROLLING_SCALE 20

static double
follow (double origin, double level_side, double player, double view_side, double margin)
{
  double last_origin = view_side - margin - level_side;

  return last_origin >= margin ? CLAMP (origin, margin, last_origin)
                               : CLAMP (view_side / 2 - player, last_origin, margin);
}

static MeiroViewport
centre (const MeiroLevel *level, MeiroPoint size, double scale)
{
  return (MeiroViewport){ scale,
                          { (size.x - meiro_level_display_width (level) * scale) / 2,
                            (size.y - level->height * scale) / 2 },
                          level->type->cell_width };
}

MeiroViewport
meiro_camera_place (const MeiroScene *scene, MeiroViewport asked, MeiroPoint size, double density)
{
  const MeiroLevel *level = scene->session->level;
  const MeiroPainter *painter = meiro_painter_for (level->type);
  MeiroViewport viewport = asked;
  MeiroVector player = painter->focus (scene);

  if (painter->rows_in_view > 0)
    {
      int rows = MIN (painter->rows_in_view, level->height);
      double scale = (size.y - 2.0 * MEIRO_VIEWPORT_BAR) / rows;

      viewport =
          centre (level, size,
                  meiro_whole_pixels (CLAMP (scale, MEIRO_SMALLEST_PLAYING_SCALE, MEIRO_LARGEST_FITTED_SCALE),
                                      density));
      player.y = painter->foot_of_view (scene) - rows / 2.0;
    }
  else if (viewport.scale < meiro_whole_pixels (MEIRO_SMALLEST_PLAYING_SCALE, density))
    viewport = centre (level, size, meiro_whole_pixels (SCROLLING_SCALE, density));
  viewport.origin.x = follow (viewport.origin.x, meiro_level_display_width (level) * viewport.scale,
                              player.x * viewport.scale, size.x, 0);
  viewport.origin.y = follow (viewport.origin.y, level->height * viewport.scale, player.y * viewport.scale,
                              size.y, MEIRO_VIEWPORT_BAR);
  return viewport;
}
