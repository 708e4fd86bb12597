#include "editor/panels/ghosts/preview-art.h"

#include "core/draw/compositor.h"
#include "core/games/maze/art/sprites.h"

/* The path fades with distance. It is drawn backwards, so that its start is on top. */
static void
paint_path (cairo_t *cr, const GArray *path, guint32 colour)
{
  for (int i = (int) path->len - 1; i > 0; i--)
    {
      MeiroPoint last = meiro_points_get (path, i - 1), cell = meiro_points_get (path, i);
      MeiroVector from = meiro_draw_centre (last), to = meiro_draw_centre (cell);

      if (meiro_point_distance_squared (last, cell) > 1)
        continue;
      meiro_draw_line (cr, from.x, from.y, to.x, to.y);
      meiro_draw_stroke (cr, meiro_colour_mix (colour, MEIRO_NIGHT, 0.1 + 0.008 * i), 1, 0.28);
    }
}

/* A target that is out of view is shown at the edge, with a dashed ring. */
static void
paint_target (cairo_t *cr, MeiroPoint target, MeiroVector from, guint32 colour)
{
  MeiroVector place = meiro_draw_centre (target), least, most;

  cairo_clip_extents (cr, &least.x, &least.y, &most.x, &most.y);

  MeiroVector shown = { CLAMP (place.x, least.x + 1, most.x - 1), CLAMP (place.y, least.y + 1, most.y - 1) };

  meiro_draw_glow (cr, shown.x, shown.y, 2.4, colour, 0.45);
  meiro_draw_line (cr, from.x, from.y, shown.x, shown.y);
  meiro_draw_stroke (cr, colour, 0.45, 0.07);
  cairo_set_dash (cr, (double[]){ 0.15, 0.35 }, shown.x == place.x && shown.y == place.y ? 0 : 2, 0);
  meiro_draw_circle (cr, shown.x, shown.y, 1.05);
  meiro_draw_stroke (cr, colour, 1, 0.18);
  cairo_set_dash (cr, NULL, 0, 0);
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    {
      MeiroVector inner = meiro_draw_move (shown, way, 0.75), outer = meiro_draw_move (shown, way, 1.4);

      meiro_draw_line (cr, inner.x, inner.y, outer.x, outer.y);
    }
  meiro_draw_stroke (cr, MEIRO_WHITE, 0.95, 0.14);
}

void
maze_script_preview_paint (cairo_t *cr, const MazeScriptPreview *preview)
{
  const MazeSituation *situation = &preview->situation;
  const MazeActor *me = &situation->ghosts[situation->me];
  MazePersonality personality = situation->cast[situation->me].personality;
  MeiroVector ghost = meiro_draw_centre (me->cell), player = meiro_draw_centre (situation->player.cell);

  meiro_sprite_tint (cr, MEIRO_NIGHT, 0.5);
  paint_path (cr, preview->path, maze_ghost_colour (personality));
  if (preview->aim.has_target)
    paint_target (cr, preview->aim.target, ghost, maze_ghost_colour (personality));

  cairo_save (cr);
  cairo_translate (cr, player.x, player.y);
  maze_paint_player (cr, situation->player.heading, 0.7);
  cairo_restore (cr);

  cairo_save (cr);
  cairo_translate (cr, ghost.x, ghost.y);
  maze_paint_ghost (cr, personality, MAZE_MOOD_HUNTING, me->heading, 0);
  cairo_restore (cr);
}
