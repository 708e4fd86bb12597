/* The Chaser barges the lantern off a dance platform. It is a firework, and a ghost's flame lights it. */
#include "core/draw/compositor.h"
#include "core/draw/easing.h"
#include "core/draw/festival/fireworks.h"
#include "core/games/maze/art/cutscenes/cutscenes.h"
#include "core/games/maze/art/cutscenes/poses.h"

#include <glib/gi18n.h>

/* The cues, in seconds. */
#define SPARK_PITCH 0.1
#define BARGES 1.9
#define BUMPS 2.4
#define LIT 3.0
#define NOTICES 4.1
#define FIRES 4.8
#define BURSTS 5.4
#define CHEERS 6.1
#define END 8.4

#define BEATS_A_SECOND 2.4
#define MORTAR_X 16.0
#define MORTAR_HEIGHT 2.6
#define WICK_LENGTH 5.2
#define BURST_Y 5.4
#define FAR_BANK 13.4

static const struct
{
  MeiroVector centre;
  double radius;
  guint32 colour;
  double bursts;
} shells[] = {
  { { 7, 5.5 }, 3.4, 0xFF7FA8, 0.1 }, { { 24, 4.6 }, 3.8, 0x5CD6FF, 0.8 },
  { { 14, 4 }, 2.8, 0xFFB13D, 1.6 },  { { 26, 6.5 }, 2.6, 0xB77BFF, 2.4 },
  { { 6, 5.5 }, 3.4, 0xFFB13D, 6.0 }, { { 26, 5.5 }, 3.4, 0x9FDB45, 6.4 },
  { { 5, 7 }, 2.4, 0x5CD6FF, 7.2 },
};

static void
paint_river (cairo_t *cr, double now)
{
  meiro_sprite_box (cr, 0, FAR_BANK, MEIRO_CUTSCENE_WIDTH, FESTIVAL_GROUND - FAR_BANK, 0x1C2A62, 1);
  for (int boat = 1; boat <= 14; boat++)
    {
      double x = boat * 2.5 - 4 + meiro_easing_scatter (boat) + 0.25 * now;
      double y = FAR_BANK + 0.3 + 1.2 * meiro_easing_scatter (-boat);

      cairo_rectangle (cr, x - 0.13, y - 0.3, 0.26, 0.3);
      meiro_draw_fill (cr, MEIRO_LAMPLIGHT, 0.8);
      for (int ripple = 1; ripple <= 3; ripple++)
        cairo_rectangle (cr, x - 0.25 + 0.1 * sin (now * 3 + boat + ripple * 2), y + ripple * 0.17, 0.5,
                         0.06);
      meiro_draw_fill (cr, MEIRO_LAMPLIGHT, 0.25);
    }
}

static void
paint_set (cairo_t *cr, double now, gboolean reduce_motion)
{
  festival_paint_sky (cr, 0x63307A, now, reduce_motion);
  for (gsize i = 0; i < G_N_ELEMENTS (shells); i++)
    festival_paint_firework (cr, shells[i].centre, shells[i].radius, shells[i].colour, now - shells[i].bursts,
                             reduce_motion);
  festival_paint_hills (cr, 123);
  paint_river (cr, now);
  festival_paint_torii (cr, (MeiroVector){ 29, FAR_BANK + 0.5 }, 3.4, 0x9A3340);
  festival_paint_street (cr, 0);
  festival_paint_lamp_string (cr, (MeiroVector){ -1, 2.2 }, (MeiroVector){ 11, -1.2 }, 5, now);
  festival_paint_lamp_string (cr, (MeiroVector){ 21, -1.2 }, (MeiroVector){ 33, 2.2 }, 5, now);
}

static MeiroVector
along_wick (double share)
{
  return (MeiroVector){ MORTAR_X + 1.2 + WICK_LENGTH * share,
                        FESTIVAL_GROUND + 0.7 * sqrt (share) - 0.3 + 0.2 * sin (share * 11) };
}

static void
paint_wick (cairo_t *cr, double now, gboolean reduce_motion)
{
  double left = 1 - meiro_easing_ramp (now, LIT, FIRES);
  MeiroVector end = along_wick (left);

  for (int step = 0; step <= 24; step++)
    cairo_line_to (cr, along_wick (left * step / 24).x, along_wick (left * step / 24).y);
  meiro_draw_stroke (cr, 0xE3C58A, 1, 0.12);
  if (now < LIT || now > FIRES)
    return;
  meiro_draw_glow (cr, end.x, end.y, 1.4, MEIRO_LAMPLIGHT, 0.9);
  for (int ray = 0; ray < 9; ray++)
    {
      double length = 0.55 + (reduce_motion ? 0 : 0.3 * sin (now * 30 + ray * 2.4));

      meiro_draw_line (cr, end.x, end.y, end.x + length * cos (ray * 0.7 + now),
                       end.y + length * sin (ray * 0.7 + now));
    }
  meiro_draw_stroke (cr, FESTIVAL_CREAM, 1, 0.07);
}

/* The mortar looks like a dance platform until it fires. */
static void
paint_mortar (cairo_t *cr, double now)
{
  double squash =
      0.2 * meiro_easing_hold (now, FIRES - 0.4, FIRES + 0.05, 0.2) - 0.3 * meiro_easing_wobble (now, FIRES);

  cairo_save (cr);
  cairo_translate (cr, MORTAR_X, FESTIVAL_GROUND + 0.15);
  cairo_scale (cr, 1 + squash, 1 - squash);
  for (int stave = 0; stave < 5; stave++)
    {
      cairo_rectangle (cr, -1.3 + stave * 0.52, -MORTAR_HEIGHT, 0.52, MORTAR_HEIGHT);
      meiro_draw_fill (cr, stave % 2 ? 0xEAD6BC : FESTIVAL_VERMILION, 1);
    }
  meiro_draw_rounded_box (cr, -1.55, -MORTAR_HEIGHT, 3.1, 0.45, 0.2);
  meiro_draw_rounded_box (cr, -1.45, -0.45, 2.9, 0.45, 0.2);
  meiro_draw_fill (cr, FESTIVAL_TIMBER, 1);
  cairo_restore (cr);
}

static MazePose
dance (double x, double vigour, double now)
{
  double beats = now * BEATS_A_SECOND;
  double hop = meiro_easing_bounce (beats);

  return (MazePose){
    .x = x + 0.5 * vigour * sin (beats * G_PI_2),
    .lift = 0.8 * vigour * hop,
    .squash = 0.22 * vigour * (0.6 - hop),
    .lean = 0.25 * vigour * sin (beats * G_PI),
    .facing = (int) (beats / 2) % 2 ? MEIRO_LEFT : MEIRO_RIGHT,
  };
}

/* Everyone else stops dancing to watch. */
static double
crowd_vigour (double now)
{
  return 1 - meiro_easing_hold (now, LIT + 0.3, CHEERS + 0.3, 0.3);
}

static void
paint_crowd (cairo_t *cr, double now)
{
  static const double places[] = { [MAZE_AMBUSHER] = 3.5, [MAZE_FLANKER] = 7, [MAZE_WANDERER] = 27 };

  for (int ghost = MAZE_AMBUSHER; ghost < MAZE_N_PERSONALITIES; ghost++)
    {
      MazePose pose = dance (places[ghost], crowd_vigour (now), now);

      /* The Wanderer strays onto the wick. */
      if (ghost == MAZE_WANDERER)
        pose.x -= 4.4 * meiro_easing_hold (now, LIT - 0.9, LIT + 1.1, 0.9);
      if (now > LIT + 0.3 && now < CHEERS + 0.6)
        pose.facing = now > FIRES ? MEIRO_UP : pose.x < MORTAR_X ? MEIRO_RIGHT : MEIRO_LEFT;
      maze_pose_ghost (cr, pose, ghost, MAZE_MOOD_HUNTING, now);
      if (ghost == MAZE_WANDERER)
        maze_pose_startled (cr, pose, meiro_easing_hold (now, LIT + 0.2, NOTICES, 0.12));
    }
}

static void
paint_lantern (cairo_t *cr, double now)
{
  double fallen = meiro_easing_ramp (now, BUMPS, LIT);
  double watching = meiro_easing_hold (now, FIRES, CHEERS + 0.3, 0.3);
  double vigour = 1 - meiro_easing_hold (now, BUMPS - 0.2, CHEERS + 0.3, 0.3);
  MazePose pose = dance (MORTAR_X - 5 * fallen, vigour, now);

  pose.lift += MORTAR_HEIGHT * (1 - fallen) + 2.2 * meiro_easing_leap (fallen, 0, 1);
  pose.squash += 0.45 * meiro_easing_wobble (now, LIT);
  pose.lean -= 0.5 * watching + 0.9 * meiro_easing_leap (fallen, 0, 1);
  if (vigour < 1)
    pose.facing = MEIRO_RIGHT;
  maze_pose_player (cr, pose,
                    0.15 + 0.8 * watching + 0.7 * vigour * meiro_easing_bounce (now * BEATS_A_SECOND));
  maze_paint_dust (cr, (MeiroVector){ MORTAR_X - 5, FESTIVAL_GROUND }, (now - LIT) / 0.6);
}

static void
paint_chaser (cairo_t *cr, double now)
{
  double mounted = meiro_easing_ramp (now, BARGES, BUMPS + 0.1);
  double flown = meiro_easing_brake (now, FIRES, BURSTS + 0.2);
  double climb = FESTIVAL_GROUND - MORTAR_HEIGHT - BURST_Y - MAZE_ACTOR_MIDDLE;
  MazePose pose =
      dance (MORTAR_X + 5 * (1 - mounted), 1 - meiro_easing_smooth (now, NOTICES - 0.2, NOTICES), now);

  pose.lift += MORTAR_HEIGHT * mounted + 2 * meiro_easing_leap (mounted, 0, 1) + climb * flown
               - 0.5 * meiro_easing_hold (now, FIRES - 0.4, FIRES + 0.05, 0.2);
  pose.squash -= 0.5 * meiro_easing_leap (now, FIRES, BURSTS);
  pose.growth = -0.6 * meiro_easing_smooth (now, FIRES + 0.1, BURSTS);
  if (now > NOTICES)
    pose.facing = MEIRO_DOWN;
  for (int spark = 0; now > FIRES && spark < 12; spark++)
    {
      meiro_draw_circle (cr, MORTAR_X + 0.5 * (meiro_easing_scatter (spark) - 0.5),
                         FESTIVAL_GROUND - MORTAR_HEIGHT - climb * flown * spark / 12, 0.13);
      meiro_draw_fill (cr, MEIRO_LAMPLIGHT,
                       1 - meiro_easing_smooth (now, FIRES + 0.04 * spark, BURSTS + 0.2));
    }
  if (now < BURSTS)
    maze_pose_ghost (cr, pose, MAZE_CHASER, now < FIRES ? MAZE_MOOD_HUNTING : MAZE_MOOD_FRIGHTENED, now);
  maze_pose_startled (cr, pose, meiro_easing_hold (now, NOTICES + 0.1, FIRES, 0.12));
}

/* Only the Chaser's eyes come down again. */
static void
paint_eyes (cairo_t *cr, double now)
{
  double aloft = 1 - meiro_easing_brake (now, CHEERS, END - 0.4);
  MazePose pose = { .x = MORTAR_X + 5 * (1 - aloft) + aloft * sin ((now - CHEERS) * 7),
                    .lift = 8.5 * aloft,
                    .lean = 0.4 * aloft * cos (now * 7),
                    .growth = -0.99 * (1 - meiro_easing_smooth (now, CHEERS, CHEERS + 0.3)),
                    .facing = MEIRO_LEFT };

  if (now > CHEERS)
    maze_pose_ghost (cr, pose, MAZE_CHASER, MAZE_MOOD_EYES, now);
}

static void
paint_spark (cairo_t *cr, double x, double y, double radius, guint32 colour, double alpha)
{
  meiro_draw_circle (cr, x, y, 2.2 * radius);
  meiro_draw_fill (cr, colour, 0.45 * alpha);
  meiro_draw_circle (cr, x, y, radius);
  meiro_draw_fill (cr, meiro_colour_mix (colour, MEIRO_WHITE, 0.45), alpha);
}

/* It bursts into a ghost's face, and lingers. */
static void
paint_face_firework (cairo_t *cr, MeiroVector centre, double radius, guint32 colour, double age,
                     gboolean reduce_motion)
{
  /* The right half, as runs of sparks: the outline from the crown to the hem, and then a wincing eye. */
  static const MeiroVector runs[][2] = {
    { { 0, -1 }, { 0.18, -0.65 } },     { { 0.18, -0.65 }, { 0.58, -0.3 } },
    { { 0.58, -0.3 }, { 0.72, 0.1 } },  { { 0.72, 0.1 }, { 0.68, 0.45 } },
    { { 0.68, 0.45 }, { 0.5, 0.82 } },  { { 0.5, 0.82 }, { 0.25, 0.58 } },
    { { 0.25, 0.58 }, { 0, 0.9 } },     { { 0.42, -0.14 }, { 0.14, 0.02 } },
    { { 0.42, 0.18 }, { 0.14, 0.02 } },
  };
  const int n_runs = G_N_ELEMENTS (runs);
  double alpha = meiro_easing_smooth (age, 0, reduce_motion ? 0.6 : 0.05);
  double size = radius * meiro_easing_brake (age, 0, 0.9);

  if (age <= 0)
    return;
  centre.y += 0.1 * age * age;
  for (int run = 0; run < n_runs; run++)
    {
      MeiroVector from = runs[run][0];
      MeiroVector span = { runs[run][1].x - from.x, runs[run][1].y - from.y };
      int n_sparks = (int) lround (hypot (span.x, span.y) / SPARK_PITCH);

      for (int spark = 0; spark <= n_sparks; spark++)
        for (int side = -1; side <= 1; side += 2)
          paint_spark (cr, centre.x + side * size * (from.x + span.x * spark / n_sparks),
                       centre.y + size * (from.y + span.y * spark / n_sparks),
                       0.13 + (reduce_motion ? 0 : 0.025 * sin (age * 12 + spark * 2 + run)),
                       run < n_runs - 2 ? colour : MEIRO_WHITE, alpha);
    }
  meiro_sprite_split (cr);
}

static void
paint (cairo_t *cr, double now, gboolean reduce_motion)
{
  paint_set (cr, now, reduce_motion);
  paint_face_firework (cr, (MeiroVector){ MORTAR_X, BURST_Y }, 4.8, maze_ghost_colour (MAZE_CHASER),
                       now - BURSTS, reduce_motion);
  paint_crowd (cr, now);
  paint_lantern (cr, now);
  paint_chaser (cr, now);
  paint_wick (cr, now, reduce_motion);
  paint_mortar (cr, now);
  paint_eyes (cr, now);
  maze_paint_dust (cr, (MeiroVector){ MORTAR_X, FESTIVAL_GROUND - MORTAR_HEIGHT }, now - FIRES);
  maze_paint_cutscene_title (cr, _ ("Star of the Show"));
}

const MeiroCutscene maze_star_of_the_show = { "intermission-3", END, paint };
