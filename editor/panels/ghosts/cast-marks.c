#include "editor/panels/ghosts/cast-marks.h"

#include "core/draw/compositor.h"
#include "core/games/maze/art/board.h"
#include "core/games/maze/art/sprites.h"

#include <math.h>

#define REACH 0.85
#define BADGE_RADIUS 0.36

/* A corner that is far outside is shown just beyond the edge, where it is in view. */
static MeiroPoint
find_shown_corner (const MazeLayout *layout, int ghost)
{
  MeiroPoint corner = layout->cast[ghost].corner;

  return (MeiroPoint){ CLAMP (corner.x, -1, layout->board.width),
                       CLAMP (corner.y, -1, layout->board.height) };
}

static MeiroVector
locate (const MazeLayout *layout, MazeCastHandle handle)
{
  return handle.is_corner ? meiro_draw_centre (find_shown_corner (layout, handle.ghost))
                          : maze_place_of (maze_spawn_get_start (&layout->spawns[handle.ghost]));
}

static void
paint_number (cairo_t *cr, MeiroVector at, int ghost)
{
  g_autofree char *number = g_strdup_printf ("%d", ghost + 1);

  meiro_draw_set (cr, MEIRO_NIGHT, 1);
  meiro_draw_text (cr, number, at.x, at.y, 0.46, 0.5);
}

/* One that stands for a corner further out has a dashed pole. */
static void
paint_flag (cairo_t *cr, int ghost, guint32 colour, gboolean is_further)
{
  cairo_set_dash (cr, (double[]){ 0.04, 0.16 }, is_further ? 2 : 0, 0);
  meiro_draw_line (cr, -0.4, 0.55, -0.4, -0.55);
  meiro_draw_stroke (cr, MEIRO_WHITE, 1, 0.09);
  cairo_set_dash (cr, NULL, 0, 0);
  meiro_draw_line (cr, -0.36, -0.55, 0.62, -0.55);
  cairo_line_to (cr, 0.42, -0.22);
  cairo_line_to (cr, 0.62, 0.11);
  cairo_line_to (cr, -0.36, 0.11);
  meiro_draw_fill (cr, colour, 1);
  paint_number (cr, (MeiroVector){ 0.03, -0.22 }, ghost);
}

static void
paint_ghost_marks (cairo_t *cr, const MazeLayout *layout, int ghost, gboolean is_chosen)
{
  guint32 colour = maze_ghost_colour (layout->cast[ghost].personality);
  MeiroVector start = locate (layout, (MazeCastHandle){ ghost, FALSE });
  MeiroVector corner = locate (layout, (MazeCastHandle){ ghost, TRUE });
  gboolean is_further = !meiro_point_equal (find_shown_corner (layout, ghost), layout->cast[ghost].corner);

  if (is_chosen
      && meiro_sprite_begin_clipped (cr, "cast line %a %a %a %a %x", start.x, start.y, corner.x, corner.y,
                                     colour))
    {
      meiro_draw_line (cr, start.x, start.y, corner.x, corner.y);
      meiro_draw_stroke (cr, colour, 0.5, 0.07);
      meiro_sprite_end (cr);
    }
  if (meiro_sprite_begin (cr, corner, "cast corner %d %x %d", ghost, colour, is_further))
    {
      paint_flag (cr, ghost, colour, is_further);
      meiro_sprite_end (cr);
    }
  if (meiro_sprite_begin (cr, start, "cast start %d %x %d", ghost, colour, is_chosen))
    {
      meiro_draw_circle (cr, 0, 0, 1);
      meiro_draw_stroke (cr, MEIRO_WHITE, is_chosen ? 0.9 : 0, 0.07);
      meiro_draw_circle (cr, 0.6, 0.6, BADGE_RADIUS);
      meiro_draw_fill (cr, meiro_colour_mix (colour, MEIRO_WHITE, 0.55), 1);
      paint_number (cr, (MeiroVector){ 0.6, 0.6 }, ghost);
      meiro_sprite_end (cr);
    }
}

void
maze_cast_marks_paint (cairo_t *cr, const MazeLayout *layout, int chosen)
{
  for (int ghost = layout->n_ghosts - 1; ghost >= 0; ghost--)
    if (ghost != chosen)
      paint_ghost_marks (cr, layout, ghost, FALSE);
  if (chosen < layout->n_ghosts)
    paint_ghost_marks (cr, layout, chosen, TRUE);
}

gboolean
maze_cast_marks_find (const MazeLayout *layout, MeiroVector place, int chosen, MazeCastHandle *handle)
{
  double least = REACH;

  for (int i = 0; i < 2 * layout->n_ghosts; i++)
    {
      MazeCastHandle candidate = { i / 2, i % 2 == 1 };
      MeiroVector at = locate (layout, candidate);
      double distance = hypot (at.x - place.x, at.y - place.y);

      if (distance < least || (distance == least && candidate.ghost == chosen))
        {
          least = distance;
          *handle = candidate;
        }
    }
  return least < REACH;
}
