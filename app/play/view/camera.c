#include "app/play/view/camera.h"

/* For a level that is too large to be shown whole. */
#define SCROLLING_SCALE 20
#define LEAST_SHRINKING 0.6
#define WORTH_A_SIDE 0.85 /* The level may shrink this much to have the scoreboard beside it. */
#define THIN_MARGIN 8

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

static int
count_rows_in_view (const MeiroLevel *level)
{
  return MIN (meiro_painter_for (level->type)->rows_in_view, level->height);
}

/* A level that is a little too wide shrinks, and one that is much too wide scrolls. */
static double
scale_between_bars (const MeiroLevel *level, MeiroPoint size)
{
  double scale =
      fmin ((size.y - 2.0 * MEIRO_VIEWPORT_BAR) / count_rows_in_view (level), MEIRO_LARGEST_FITTED_SCALE);
  double fitting = (size.x - 2.0 * THIN_MARGIN) / level->width;

  return fitting > LEAST_SHRINKING * scale ? fmin (scale, fitting) : scale;
}

static double
scale_without_bars (const MeiroLevel *level, MeiroPoint size)
{
  return fmin (fmin ((size.y - 2.0 * THIN_MARGIN) / count_rows_in_view (level),
                     (size.x - 2.0 * MEIRO_SIDE_SCOREBOARD_ROOM) / level->width),
               2 * MEIRO_LARGEST_FITTED_SCALE);
}

int
meiro_camera_get_bar (const MeiroLevel *level, MeiroPoint size)
{
  return count_rows_in_view (level) > 0
                 && scale_without_bars (level, size) >= WORTH_A_SIDE * scale_between_bars (level, size)
             ? 0
             : MEIRO_VIEWPORT_BAR;
}

MeiroViewport
meiro_camera_place (const MeiroScene *scene, MeiroViewport asked, MeiroPoint size, double density)
{
  const MeiroLevel *level = scene->session->level;
  const MeiroPainter *painter = meiro_painter_for (level->type);
  MeiroViewport viewport = asked;
  MeiroVector player = painter->focus (scene);
  int margin = MAX (meiro_camera_get_bar (level, size), THIN_MARGIN);

  if (painter->rows_in_view > 0)
    {
      double scale = meiro_camera_get_bar (level, size) > 0 ? scale_between_bars (level, size)
                                                            : scale_without_bars (level, size);

      viewport =
          centre (level, size, meiro_whole_pixels (fmax (scale, MEIRO_SMALLEST_PLAYING_SCALE), density));
      player.y = painter->foot_of_view (scene) - (size.y / 2.0 - margin) / viewport.scale;
    }
  else if (viewport.scale < meiro_whole_pixels (MEIRO_SMALLEST_PLAYING_SCALE, density))
    viewport = centre (level, size, meiro_whole_pixels (SCROLLING_SCALE, density));
  viewport.origin.x = follow (viewport.origin.x, meiro_level_display_width (level) * viewport.scale,
                              player.x * viewport.scale, size.x, 0);
  viewport.origin.y =
      follow (viewport.origin.y, level->height * viewport.scale, player.y * viewport.scale, size.y, margin);
  return viewport;
}
