/* The lantern flees down the street, but the ghosts are only racing it to the dango. They buy the lot. */
#include "core/draw/easing.h"
#include "core/games/maze/art/cutscenes/cutscenes.h"
#include "core/games/maze/art/cutscenes/poses.h"

#include <glib/gi18n.h>

/* The cues, in seconds. */
#define COWERS 2.7
#define PEEKS 4.3
#define SERVED 4.5
#define HURRIES 5.6
#define CLOSES 6.35
#define WILTS 6.8

#define STREET_LENGTH 36.0
#define STALL_PITCH 11.5
#define SHOP_X 22.0 /* Once the camera has stopped. */
#define COWER_X 11.0

static void
paint_item (cairo_t *cr, MeiroVector at, int bonus_item, double turn)
{
  if (!meiro_sprite_begin (cr, at, "wares %d %a", bonus_item, turn))
    return;
  cairo_rotate (cr, turn);
  cairo_scale (cr, 1.25, 1.25);
  maze_paint_bonus_item (cr, bonus_item);
  meiro_sprite_end (cr);
}

static void
paint_set (cairo_t *cr, double shop_x, double now, gboolean reduce_motion)
{
  static const guint32 awnings[] = { FESTIVAL_VERMILION, 0x3D7BE0, 0x2FA87A, 0x9A5BD6 };
  double camera = STREET_LENGTH + SHOP_X - shop_x;
  double shut =
      meiro_easing_smooth (now, CLOSES - 0.2, CLOSES) - 0.2 * fabs (meiro_easing_wobble (now, CLOSES));

  festival_paint_sky (cr, 0x5A2F6E, now, reduce_motion);
  festival_paint_moon (cr, (MeiroVector){ 27, 6 }, 1.1);
  festival_paint_hills (cr, camera);
  festival_paint_torii (cr, (MeiroVector){ 24 - camera * 0.5, FESTIVAL_GROUND }, 7, 0x7A2C40);
  festival_paint_street (cr, camera);
  festival_paint_stall (cr, shop_x, awnings[0], shut);
  for (int stall = 1; stall < (int) G_N_ELEMENTS (awnings); stall++)
    {
      double x = shop_x - 15 - stall * STALL_PITCH;

      if (x < -4)
        break;
      festival_paint_stall (cr, x, awnings[stall], 0);
      for (int i = -1; i <= 1; i++)
        paint_item (cr, (MeiroVector){ x + i * 1.8, FESTIVAL_COUNTER - 0.8 }, stall + 3, 0);
    }
  for (int span = -4; span < 1; span++)
    if (fabs (shop_x + 2 + span * 16 - MEIRO_CUTSCENE_WIDTH / 2.0) < 25)
      festival_paint_lamp_string (cr, (MeiroVector){ shop_x - 6 + span * 16, 1.5 },
                                  (MeiroVector){ shop_x + 10 + span * 16, 1.5 }, 6, now);
}

static MazePose
pose_ghost (int ghost, double now)
{
  double jump = COWERS + 0.15 + 0.2 * ghost;
  double land = jump + 0.85;
  double served = SERVED + 0.2 * ghost;
  double running_x = 8 - 2.7 * ghost + 3 * meiro_easing_leap (now, -0.6, COWERS + 0.6)
                     - 8 * (1 - meiro_easing_brake (now, 0, 1.5));
  double queue_x = SHOP_X + 4.2 - 2.8 * ghost;
  double stride = meiro_easing_bounce (now * 4 + ghost * 0.3);
  double running = 1 - meiro_easing_smooth (now, jump, land);
  double leaving = meiro_easing_smooth (now, HURRIES - 0.3, HURRIES + 2.4);

  return (MazePose){
    .x = running_x + (queue_x - running_x) * meiro_easing_ramp (now, jump, land) + 17 * leaving,
    .lift = 5 * meiro_easing_leap (now, jump, land) + 0.5 * stride * MAX (running, MIN (1, 8 * leaving)),
    .squash = 0.35 * meiro_easing_wobble (now, land) + 0.2 * meiro_easing_wobble (now, served + 0.45),
    .lean = 0.22 * running,
    .facing = now > land && leaving == 0 ? MEIRO_UP : MEIRO_RIGHT,
  };
}

/* Each skewer hops from the counter to its buyer's side. */
static void
paint_dango (cairo_t *cr, int ghost, double shop_x, double now)
{
  MazePose buyer = pose_ghost (ghost, now);
  double served = SERVED + 0.2 * ghost;
  double sold = meiro_easing_ramp (now, served, served + 0.45);
  MeiroVector from = { shop_x + 1.8 - 1.3 * ghost, FESTIVAL_COUNTER - 0.8 };
  MeiroVector to = { buyer.x + 1.3, FESTIVAL_GROUND - buyer.lift - 2.6 };

  paint_item (cr,
              (MeiroVector){ from.x + (to.x - from.x) * sold,
                             from.y + (to.y - from.y) * sold - 2 * meiro_easing_leap (sold, 0, 1) },
              0, 2 * G_PI * sold - 0.4);
}

static void
paint_tears (cairo_t *cr, double age)
{
  for (int drop = 0; drop < 10 && drop * 0.07 < age; drop++)
    {
      double flown = fmod (age - drop * 0.07, 0.7) / 0.7;

      meiro_draw_circle (cr, SHOP_X + 0.2 + (drop % 2 ? 1 : -1) * (0.3 + 2.8 * flown),
                         FESTIVAL_GROUND - 1.4 * (1 - flown) - 1.5 * meiro_easing_leap (flown, 0, 1), 0.16);
    }
  meiro_draw_fill (cr, 0x9ADCFF, 1);
}

static void
paint_lantern (cairo_t *cr, double now)
{
  double running = 1 - meiro_easing_smooth (now, COWERS - 0.2, COWERS);
  double cowering = meiro_easing_hold (now, COWERS - 0.1, PEEKS, 0.2);
  double hurry = meiro_easing_ramp (now, HURRIES, CLOSES);
  double stride = meiro_easing_bounce (now * 4.5);
  MazePose pose = {
    .x = COWER_X + 6 * meiro_easing_leap (now, -0.9, COWERS) + 0.06 * cowering * sin (now * 50)
         + (SHOP_X - COWER_X) * meiro_easing_smooth (hurry, 0, 1),
    .lift = 0.8 * stride * running + 1.1 * meiro_easing_bounce (3 * hurry),
    .squash = 0.15 * (0.5 - stride) * running + 0.42 * cowering
              + 0.3 * meiro_easing_smooth (now, WILTS, WILTS + 0.6) + 0.3 * meiro_easing_wobble (now, CLOSES),
    .lean = 0.2 * running,
    .facing = now > 1.3 && now < 1.7 ? MEIRO_LEFT : MEIRO_RIGHT,
  };

  maze_pose_player (cr, pose, stride * running + meiro_easing_hold (now, HURRIES - 0.4, WILTS + 0.5, 0.3));
  paint_tears (cr, now - WILTS);
  maze_pose_puzzled (cr, pose, meiro_easing_hold (now, PEEKS, HURRIES - 0.4, 0.15));
  maze_pose_startled (cr, pose, meiro_easing_hold (now, HURRIES - 0.45, HURRIES + 0.2, 0.12));
  maze_paint_dust (cr, (MeiroVector){ COWER_X, FESTIVAL_GROUND }, (now - COWERS + 0.1) / 0.7);
}

static void
paint (cairo_t *cr, double now, gboolean reduce_motion)
{
  double shop_x = SHOP_X + STREET_LENGTH * (1 - sin (G_PI_2 * meiro_easing_ramp (now, 0, COWERS + 0.5)));

  paint_set (cr, shop_x, now, reduce_motion);
  paint_lantern (cr, now);
  for (int ghost = 0; ghost < MAZE_N_PERSONALITIES; ghost++)
    paint_dango (cr, ghost, shop_x, now);
  for (int ghost = 0; ghost < MAZE_N_PERSONALITIES; ghost++)
    maze_pose_ghost (cr, pose_ghost (ghost, now), ghost, MAZE_MOOD_HUNTING, now);
  maze_paint_cutscene_title (cr, _ ("The Last Dango"));
}

const MeiroCutscene maze_last_dango = { "intermission-1", 8.4, paint };
