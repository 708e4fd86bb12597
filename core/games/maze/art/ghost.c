/* Ghosts are drawn as fox-fire flames. Each has its own crown, so that they differ even without colour. */
#include "core/draw/compositor.h"
#include "core/games/maze/art/sprites.h"

#include <math.h>

#define HALF_WIDTH 0.64
#define WAIST 0.1
#define N_TATTERS 3

/* In this time the crown sways once and the hem flutters twice, so the animation loops. */
#define LOOP_SECONDS 0.85
#define N_POSES 20
#define FRIGHT_SPEEDUP 1.6

#define FRIGHT_BODY 0x2B35B8
#define FRIGHT_FACE 0xCFE0FF
#define PUPIL 0x191437

static const guint32 colours[MAZE_N_PERSONALITIES] = { 0xFF4D5E, 0xD77BFF, 0x2FD9D0, 0x9FDB45 };

guint32
maze_ghost_colour (MazePersonality personality)
{
  return colours[personality];
}

/* Each crown runs over the top, from the left of the waist to its right. `sway` leans the flames. */

static void
add_tall_flame (cairo_t *cr, double sway)
{
  cairo_curve_to (cr, -0.66, -0.45, -0.15, -0.45, 0.08 + sway, -0.95);
  cairo_curve_to (cr, 0.25, -0.55, 0.66, -0.4, HALF_WIDTH, WAIST);
}

static void
add_fox_ears (cairo_t *cr, double sway)
{
  cairo_curve_to (cr, -0.68, -0.25, -0.66, -0.55, -0.54 + sway, -0.86);
  cairo_curve_to (cr, -0.36, -0.72, -0.26, -0.6, -0.18, -0.46);
  cairo_curve_to (cr, -0.06, -0.5, 0.06, -0.5, 0.18, -0.46);
  cairo_curve_to (cr, 0.26, -0.6, 0.36, -0.72, 0.54 + sway, -0.86);
  cairo_curve_to (cr, 0.66, -0.55, 0.68, -0.25, HALF_WIDTH, WAIST);
}

static void
add_three_tongues (cairo_t *cr, double sway)
{
  cairo_curve_to (cr, -0.62, -0.15, -0.58, -0.35, -0.66 + sway, -0.62);
  cairo_curve_to (cr, -0.48, -0.56, -0.36, -0.48, -0.28, -0.38);
  cairo_curve_to (cr, -0.24, -0.58, -0.08, -0.68, -sway, -0.9);
  cairo_curve_to (cr, 0.08, -0.68, 0.24, -0.58, 0.28, -0.38);
  cairo_curve_to (cr, 0.36, -0.48, 0.48, -0.56, 0.66 + sway, -0.62);
  cairo_curve_to (cr, 0.58, -0.35, 0.62, -0.15, HALF_WIDTH, WAIST);
}

static void
add_drooping_curl (cairo_t *cr, double sway)
{
  cairo_curve_to (cr, -0.66, -0.25, -0.5, -0.45, -0.25, -0.52);
  cairo_curve_to (cr, -0.15, -0.9, 0.4, -0.95, 0.56 + sway, -0.62);
  cairo_curve_to (cr, 0.35, -0.72, 0.18, -0.66, 0.2, -0.53);
  cairo_curve_to (cr, 0.5, -0.45, 0.66, -0.25, HALF_WIDTH, WAIST);
}

/* Runs from right to left. The tatters trail behind the direction of travel. */
static void
add_hem (cairo_t *cr, double seconds, double trail)
{
  double step = 2 * HALF_WIDTH / N_TATTERS;

  for (int i = 0; i < N_TATTERS; i++)
    {
      double right = HALF_WIDTH - i * step;
      double flutter = sin (4 * G_PI * seconds / LOOP_SECONDS + i * 2.1);
      MeiroVector tip = { (right - step / 2) * 0.9 + trail + 0.07 * flutter,
                          (i == 1 ? 0.8 : 0.7) + 0.06 * flutter };
      double notch_y = i == N_TATTERS - 1 ? WAIST : 0.46;

      cairo_curve_to (cr, right, 0.5, tip.x + 0.1, tip.y - 0.16, tip.x, tip.y);
      cairo_curve_to (cr, tip.x - 0.08, tip.y - 0.14, right - step, 0.55, right - step, notch_y);
    }
}

static void
paint_body (cairo_t *cr, MazePersonality personality, guint32 colour, MeiroDirection looking, double seconds)
{
  static void (*const crowns[]) (cairo_t *, double) = { add_tall_flame, add_fox_ears, add_three_tongues,
                                                        add_drooping_curl };
  double trail = -0.1 * meiro_draw_unit (looking).x;

  cairo_move_to (cr, -HALF_WIDTH, WAIST);
  crowns[personality](cr, trail + 0.07 * sin (2 * G_PI * seconds / LOOP_SECONDS));
  add_hem (cr, seconds, trail);
  cairo_close_path (cr);
  meiro_draw_set_radial (cr, 0, 0.25, 0.75, meiro_colour_mix (colour, MEIRO_WHITE, 0.4), colour);
  cairo_fill_preserve (cr);
  meiro_draw_stroke (cr, meiro_colour_mix (colour, MEIRO_WHITE, 0.45), 1, 0.04);
}

/* Slanted, like a fox's. */
static void
paint_eyes (cairo_t *cr, MeiroDirection looking)
{
  MeiroVector gaze = meiro_draw_unit (looking);

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_save (cr);
      cairo_translate (cr, side * 0.26 + gaze.x * 0.08, -0.03 + gaze.y * 0.07);
      cairo_rotate (cr, -side * 0.4);
      meiro_draw_ellipse (cr, 0, 0, 0.22, 0.17);
      cairo_restore (cr);
    }
  meiro_draw_fill (cr, MEIRO_WHITE, 1);
  for (int side = -1; side <= 1; side += 2)
    meiro_draw_ellipse (cr, side * 0.26 + gaze.x * 0.17, -0.03 + gaze.y * 0.13, 0.09, 0.12);
  meiro_draw_fill (cr, PUPIL, 1);
}

static void
paint_wince (cairo_t *cr, guint32 colour)
{
  meiro_draw_chevron (cr, (MeiroVector){ -0.26, -0.06 }, MEIRO_RIGHT, 0.13);
  meiro_draw_chevron (cr, (MeiroVector){ 0.26, -0.06 }, MEIRO_LEFT, 0.13);
  meiro_draw_stroke (cr, colour, 1, 0.08);
  meiro_draw_ellipse (cr, 0, 0.26, 0.09, 0.11);
  meiro_draw_fill (cr, colour, 1);
}

static guint32
colour_of (MazePersonality personality, MazeMood mood)
{
  return mood == MAZE_MOOD_FRIGHTENED   ? FRIGHT_BODY
         : mood == MAZE_MOOD_RECOVERING ? FRIGHT_FACE
                                        : colours[personality];
}

/* The glow is a separate sprite, since it covers most of the area and never changes. */
void
maze_paint_ghost (cairo_t *cr, MazePersonality personality, MazeMood mood, MeiroDirection looking,
                  double seconds)
{
  const MeiroVector origin = { 0, 0 };
  gboolean is_afraid = mood == MAZE_MOOD_FRIGHTENED || mood == MAZE_MOOD_RECOVERING;
  gboolean has_body = mood != MAZE_MOOD_EYES;
  double loops = (seconds + personality * 0.37) * (is_afraid ? FRIGHT_SPEEDUP : 1) / LOOP_SECONDS;
  int pose = has_body ? (int) ((loops - floor (loops)) * N_POSES) : 0;
  guint32 colour = colour_of (personality, mood);

  meiro_sprite_glow (cr, origin, has_body ? 1.35 : 0.8, colour, has_body ? 0.36 : 0.5);
  if (!meiro_sprite_begin (cr, origin, "ghost %d %d %d %d", personality, mood, looking, pose))
    return;
  if (has_body)
    paint_body (cr, personality, colour, looking, LOOP_SECONDS * pose / N_POSES);
  if (is_afraid)
    paint_wince (cr, mood == MAZE_MOOD_RECOVERING ? FRIGHT_BODY : MEIRO_WHITE);
  else
    paint_eyes (cr, looking);
  meiro_sprite_end (cr);
}
