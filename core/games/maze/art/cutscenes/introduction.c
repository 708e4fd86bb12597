/* The attract mode's cutscene: the logo, the ghosts and the food. */
#include "core/draw/easing.h"
#include "core/draw/festival/festival.h"
#include "core/engine/game-rules.h"
#include "core/games/maze/art/board.h"
#include "core/games/maze/art/cutscenes/cutscenes.h"
#include "core/games/maze/art/cutscenes/logo.h"
#include "core/games/maze/art/sprites.h"
#include "core/games/maze/colours.h"
#include "core/games/maze/rules/cast.h"
#include "core/games/maze/rules/state.h"

#include <glib/gi18n.h>

/* The cues, in seconds. */
#define FIRST_GHOST 1.3
#define EACH_GHOST 1.3
#define POINTS 6.6
#define CHASE 7.4

#define LANE_Y 17.2
#define PELLET_X 10.0
#define LANTERN_SPEED 6.6
#define FLEEING_SPEED 2.0

static const char *const captions[MAZE_N_PERSONALITIES] = {
  N_ ("Stays right on your tail"),
  N_ ("Heads you off"),
  N_ ("Closes in from the far side"),
  N_ ("Comes near, then shies away"),
};

static void
introduce (cairo_t *cr, MazePersonality ghost, double now)
{
  double cue = FIRST_GHOST + EACH_GHOST * ghost;
  double y = 7.2 + 1.9 * ghost;

  if (now < cue)
    return;
  meiro_draw_push_transform (
      cr,
      (MeiroVector){ -2 + 6.9 * meiro_easing_brake (now, cue, cue + 0.7), y + 0.08 * sin (now * 3 + ghost) },
      1.02);
  cairo_rotate (cr, 0.3 * meiro_easing_wobble (now, cue + 0.35));
  maze_paint_ghost (cr, ghost, MAZE_MOOD_HUNTING, MEIRO_RIGHT, now);
  cairo_restore (cr);
  meiro_cutscene_write (
      cr, maze_personality_label (ghost), (MeiroVector){ 6.6, y },
      (MeiroTextStyle){ 1.2, 6.4, 0, meiro_colour_mix (maze_ghost_colour (ghost), MEIRO_WHITE, 0.2) },
      meiro_easing_smooth (now, cue + 0.3, cue + 0.6));
  meiro_cutscene_write (cr, _ (captions[ghost]), (MeiroVector){ 13.8, y },
                        (MeiroTextStyle){ 1, 16.5, 0, FESTIVAL_CREAM },
                        meiro_easing_smooth (now, cue + 0.5, cue + 0.9));
}

static void
paint_food (cairo_t *cr, MeiroCell food, double x, double y, double scale)
{
  if (scale < 0.01 || !meiro_sprite_begin (cr, (MeiroVector){ x, y }, "food %d %a", food, scale))
    return;
  cairo_scale (cr, scale, scale);
  maze_paint_swatch (cr, food, &maze_themes[0].colours);
  meiro_sprite_end (cr);
}

static void
paint_food_points (cairo_t *cr, MeiroCell food, const char *text, double x, double shown)
{
  paint_food (cr, food, x, 14.9, 0.9 * shown);
  meiro_cutscene_write (cr, text, (MeiroVector){ x + 1.1, 14.9 },
                        (MeiroTextStyle){ 1, 6, 0, MEIRO_LAMPLIGHT }, shown);
}

/* A ghost approaches the player, flees once the pellet is eaten, and is caught. */
static void
paint_chased_ghost (cairo_t *cr, MazePersonality ghost, double since_pellet, double now)
{
  double lead = 2.6 + 3.1 * ghost;
  double caught = lead / (LANTERN_SPEED - FLEEING_SPEED);
  double x =
      PELLET_X + lead + (since_pellet < 0 ? -9 * since_pellet : FLEEING_SPEED * MIN (since_pellet, caught));
  char points[8];

  if (since_pellet < caught)
    {
      meiro_draw_push_transform (cr, (MeiroVector){ x, LANE_Y }, 1);
      maze_paint_ghost (cr, ghost, since_pellet < 0 ? MAZE_MOOD_HUNTING : MAZE_MOOD_FRIGHTENED,
                        since_pellet < 0 ? MEIRO_LEFT : MEIRO_RIGHT, now);
      cairo_restore (cr);
      return;
    }
  g_snprintf (points, sizeof points, "%d", maze_ghost_points ((int) ghost + 1));
  meiro_sprite_text (cr, points, (MeiroVector){ x - 0.6, LANE_Y }, 1, 0.5, maze_ghost_colour (ghost),
                     meiro_easing_smooth (since_pellet, caught + 0.1, caught + 0.3));
}

static void
paint_chase (cairo_t *cr, double now)
{
  double x = -2 + LANTERN_SPEED * (now - CHASE);

  for (int dot = 1; dot <= PELLET_X; dot++)
    if (dot > x)
      paint_food (cr, dot == PELLET_X ? MAZE_PELLET : MAZE_DOT, dot, LANE_Y,
                  0.75 * meiro_easing_smooth (now - 0.05 * dot, POINTS, POINTS + 0.3));
  for (int ghost = 0; ghost < MAZE_N_PERSONALITIES; ghost++)
    paint_chased_ghost (cr, ghost, (x - PELLET_X) / LANTERN_SPEED, now);
  meiro_draw_push_transform (cr, (MeiroVector){ x, LANE_Y }, 1.1);
  maze_paint_player (cr, MEIRO_RIGHT, meiro_easing_bounce (now * 4));
  cairo_restore (cr);
}

static void
paint (cairo_t *cr, double now, gboolean reduce_motion)
{
  /* No stars, which would pass for dots and punctuation among the words. */
  festival_paint_dusk (cr, 0x4A2C72);
  festival_paint_hills (cr, 20);
  festival_paint_torii (cr, (MeiroVector){ 29.6, FESTIVAL_GROUND }, 2.4, 0x7A2C40);
  for (int side = -1; side <= 1; side += 2)
    meiro_sprite_box (cr, 0, LANE_Y + side * 1.15 - 0.05, MEIRO_CUTSCENE_WIDTH, 0.1, 0x4C7DFF, 0.8);
  maze_paint_logo (cr, now);
  for (int ghost = 0; ghost < MAZE_N_PERSONALITIES; ghost++)
    introduce (cr, ghost, now);
  paint_food_points (cr, MAZE_DOT, _ ("10 points"), 9, meiro_easing_smooth (now, POINTS, POINTS + 0.4));
  paint_food_points (cr, MAZE_PELLET, _ ("50 points"), 17.5,
                     meiro_easing_smooth (now, POINTS + 0.4, POINTS + 0.8));
  paint_chase (cr, now);
}

const MeiroCutscene maze_introduction = { "attract", 13.4, paint };
