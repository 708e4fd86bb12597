/* The ghosts creep up on the lantern as it admires the moon. But a full moon is very like a pellet. */
#include "core/draw/easing.h"
#include "core/games/maze/art/cutscenes/cutscenes.h"
#include "core/games/maze/art/cutscenes/poses.h"

#include <glib/gi18n.h>

/* The cues, in seconds. */
#define LOOKS_ROUND 1.9
#define LOOKS_AWAY 3.0
#define LOOM 4.3
#define JUMPS 4.8
#define GULPS 5.3
#define LANDS 5.8
#define RETREAT 6.6
#define END 8.4

#define LANTERN_X 24.0
#define JUMP_HEIGHT 9.5
#define STEP_LENGTH 1.9

static void
paint_pampas (cairo_t *cr, double x, double now)
{
  for (int stem = -2; stem <= 2; stem++)
    {
      double bend = stem * 0.5 + 0.15 * sin (now * 1.5 + stem + x);
      double top = FESTIVAL_GROUND - 4.2 + 0.5 * abs (stem);

      cairo_move_to (cr, x + stem * 0.12, FESTIVAL_GROUND);
      cairo_curve_to (cr, x, top + 2, x + bend * 0.6, top + 0.8, x + bend, top);
      meiro_draw_stroke (cr, 0x55668A, 1, 0.06);
      cairo_move_to (cr, x + bend, top);
      cairo_rel_curve_to (cr, 0, -0.9, 0.7, -1, 1.1, -0.6);
      cairo_rel_curve_to (cr, -0.5, -0.1, -0.8, 0.2, -1.1, 0.6);
      meiro_draw_fill (cr, 0xC8BFA8, 1);
    }
}

static void
paint_set (cairo_t *cr, double now, gboolean reduce_motion)
{
  double moon = 1 - meiro_easing_smooth (now, GULPS - 0.15, GULPS + 0.05);

  festival_paint_sky (cr, meiro_colour_mix (0x2F5296, 0x2A2F6E, meiro_easing_smooth (now, GULPS, RETREAT)),
                      now, reduce_motion);
  if (moon > 0.01)
    festival_paint_moon (cr, (MeiroVector){ LANTERN_X, 4.7 - 0.7 * moon }, 1.8 * moon);
  festival_paint_hills (cr, 60);
  festival_paint_torii (cr, (MeiroVector){ 15.5, FESTIVAL_GROUND }, 4.5, 0x52264A);
  festival_paint_street (cr, 0);
  festival_paint_torii (cr, (MeiroVector){ 7.5, FESTIVAL_GROUND }, 10.5, 0xB5362F);
  paint_pampas (cr, 27.8, now);
  paint_pampas (cr, 30.2, now);
  meiro_sprite_split (cr);
}

static void
paint_bush (cairo_t *cr, double x, double y)
{
  static const MeiroVector clumps[] = { { 0, -1.4 }, { -0.7, -0.7 }, { 0.7, -0.7 } };

  if (!meiro_sprite_begin (cr, (MeiroVector){ x, y }, "bush"))
    return;
  for (int i = 0; i < (int) G_N_ELEMENTS (clumps); i++)
    {
      meiro_draw_circle (cr, clumps[i].x, clumps[i].y, 0.9);
      meiro_draw_fill (cr, meiro_colour_mix (0x2F8560, 0x174A44, i * 0.35), 1);
      meiro_draw_circle (cr, 1.3 * clumps[i].x + 0.2, clumps[i].y - 0.25, 0.13);
      meiro_draw_fill (cr, 0xFF9BB8, 1);
    }
  meiro_sprite_end (cr);
}

/* How many steps the ghosts have taken. They pause on each. */
static double
count_steps (double now)
{
  double steps = 4 * meiro_easing_ramp (now, 0, LOOKS_ROUND) + 3 * meiro_easing_ramp (now, LOOKS_AWAY, LOOM)
                 - 7 * meiro_easing_ramp (now, RETREAT, END);

  return steps - sin (steps * 2 * G_PI) / (2 * G_PI);
}

static void
paint_ghost (cairo_t *cr, int ghost, double now)
{
  /* The Wanderer hides late. */
  double delay = ghost == MAZE_WANDERER ? 0.5 : 0;
  double hidden = meiro_easing_hold (now, LOOKS_ROUND - 0.1 + delay, LOOKS_AWAY + 0.15, 0.15);
  double looming = meiro_easing_hold (now, LOOM, LANDS + 0.2, 0.3);
  double steps = count_steps (now);
  double tiptoe = meiro_easing_bounce (steps);
  double afraid = meiro_easing_smooth (now, LANDS, LANDS + 0.1);
  MazePose pose = {
    .x = 6.5 - 3.2 * ghost + STEP_LENGTH * steps + 0.05 * afraid * sin (now * 45 + ghost),
    .lift = 0.4 * tiptoe + 0.9 * looming + 0.9 * meiro_easing_leap (now, LANDS, LANDS + 0.4),
    .squash = 0.3 * hidden - 0.16 * tiptoe - 0.2 * looming,
    .lean = 0.14 * (tiptoe + looming) * (1 - 2 * afraid),
    .facing = now > JUMPS + 0.15 && now < LANDS ? MEIRO_UP : MEIRO_RIGHT,
  };
  double bush_x = 6.5 - 3.2 * ghost + STEP_LENGTH * count_steps (MIN (now, LOOM));

  pose.lift += 1.1 * (1 - hidden) * (1 - meiro_easing_smooth (now, RETREAT - 0.3, RETREAT + 0.3));
  maze_pose_ghost (cr, pose, ghost, now < LANDS ? MAZE_MOOD_HUNTING : MAZE_MOOD_FRIGHTENED, now);
  paint_bush (cr, bush_x, FESTIVAL_GROUND + 0.3 - (now < LOOM ? 0.4 * tiptoe : 0));
  if (delay > 0)
    maze_pose_startled (cr, pose, meiro_easing_hold (now, LOOKS_ROUND + 0.1, LOOKS_ROUND + 0.6, 0.1));
}

static void
paint_lantern (cairo_t *cr, double now)
{
  gboolean looks_round = now > LOOKS_ROUND && now < LOOKS_AWAY;
  double full = meiro_easing_smooth (now, GULPS - 0.1, GULPS + 0.2);
  double gazing = 1 - meiro_easing_hold (now, LOOKS_ROUND - 0.15, LOOKS_AWAY + 0.15, 0.15) - full;
  double chewing = meiro_easing_ramp (now, LANDS + 0.4, END);
  MazePose pose = {
    .x = LANTERN_X + 0.6 * gazing,
    .lift = JUMP_HEIGHT * meiro_easing_leap (now, JUMPS, LANDS),
    .squash = 0.4 * meiro_easing_hold (now, LOOM, JUMPS + 0.1, 0.2)
              - 0.25 * meiro_easing_leap (now, JUMPS, GULPS) + 0.45 * meiro_easing_wobble (now, LANDS)
              + 0.03 * sin (now * 3),
    .lean = -0.5 * gazing,
    .growth = 0.25 * full,
    .facing = looks_round || now > LANDS ? MEIRO_LEFT : MEIRO_RIGHT,
  };

  if (full > 0)
    festival_paint_halo (cr, (MeiroVector){ pose.x, FESTIVAL_GROUND - pose.lift - 1.5 }, 1.6, 3.3,
                         FESTIVAL_CREAM, 0.25 * full);
  maze_pose_player (cr, pose,
                    0.15 + 1.1 * meiro_easing_hold (now, JUMPS - 0.1, GULPS + 0.1, 0.15)
                        + 0.5 * meiro_easing_bounce (6 * chewing));
  maze_pose_puzzled (cr, pose, meiro_easing_hold (now, LOOKS_ROUND + 0.2, LOOKS_AWAY, 0.15));
  maze_paint_dust (cr, (MeiroVector){ LANTERN_X, FESTIVAL_GROUND }, (now - LANDS) / 0.7);
}

/* A dotted outline where the moon was. */
static void
paint_missing_moon (cairo_t *cr, double now)
{
  for (int dot = 0; dot < 18; dot++)
    meiro_draw_circle (cr, LANTERN_X + 1.8 * cos (dot * G_PI / 9), 4 + 1.8 * sin (dot * G_PI / 9), 0.09);
  meiro_draw_fill (cr, FESTIVAL_CREAM, 0.7 * meiro_easing_smooth (now, GULPS + 0.2, RETREAT));
}

static void
paint (cairo_t *cr, double now, gboolean reduce_motion)
{
  paint_set (cr, now, reduce_motion);
  paint_missing_moon (cr, now);
  for (int ghost = 0; ghost < MAZE_N_PERSONALITIES; ghost++)
    paint_ghost (cr, ghost, now);
  paint_lantern (cr, now);
  maze_paint_cutscene_title (cr, _ ("Moon Viewing"));
}

const MeiroCutscene maze_moon_viewing = { "intermission-2", END, paint };
