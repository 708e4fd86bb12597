#include "core/games/fuse/art/scene.h"

#include "core/draw/easing.h"
#include "core/draw/festival/fireworks.h"
#include "core/games/fuse/art/sprites.h"
#include "core/games/fuse/art/tide.h"
#include "core/games/fuse/rules/state.h"

#include <glib/gi18n.h>

#define LAUNCH_SECONDS 0.45
#define N_FIREWORKS 7

static double
seconds_of (const MeiroScene *scene)
{
  return scene->reduce_motion ? 0 : scene->seconds;
}

static gboolean
has_just_played (const MeiroScene *scene)
{
  return ((const FuseState *) scene->previous_state)->phase == FUSE_PHASE_PLAY;
}

/* Where to draw the point of the trail that the rocket left `age` turns ago. */
static MeiroVector
place_of (const MeiroScene *scene, int age)
{
  MeiroVector from = meiro_draw_centre (((const FuseState *) scene->previous_state)->trail[age]);
  MeiroVector to = meiro_draw_centre (((const FuseState *) scene->session->state)->trail[age]);
  double share = has_just_played (scene) ? scene->blend : 1;

  return (MeiroVector){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

MeiroVector
fuse_scene_focus (const MeiroScene *scene)
{
  return place_of (scene, 0);
}

/* Arrows on the finish row, shown once nothing is left to light. */
static void
paint_finish_arrows (cairo_t *cr, const MeiroScene *scene)
{
  MeiroRect seen = meiro_draw_visible_cells (cr);

  for (int x = MAX (seen.x, 0); x < MIN (seen.x + seen.width, scene->session->level->width); x++)
    meiro_draw_chevron (cr,
                        (MeiroVector){ x + 0.5, 0.75 - 0.08 * meiro_easing_bounce (seconds_of (scene) * 2) },
                        MEIRO_UP, 0.2);
  meiro_draw_stroke (cr, 0x7FF0C0, 1, 0.09);
  meiro_sprite_split (cr);
}

static void
paint_fuse (cairo_t *cr, const MeiroScene *scene)
{
  const FuseState *state = scene->session->state;
  int tail = ((const FuseSetup *) scene->session->setup)->rules.tail;
  MeiroVector rocket = place_of (scene, 0);
  MeiroVector flame = place_of (scene, tail);

  cairo_save (cr);
  for (int pass = 0; pass < 2; pass++)
    {
      cairo_move_to (cr, rocket.x, rocket.y);
      for (int age = 1; age <= tail; age++)
        cairo_line_to (cr, state->trail[age].x + 0.5, state->trail[age].y + 0.5);
      cairo_line_to (cr, flame.x, flame.y);
      cairo_set_dash (cr, (const double[]){ 0.02, 0.26 }, 2 * pass, 0);
      meiro_draw_stroke (cr, pass == 0 ? FUSE_CREAM : FUSE_VERMILION, 1, pass == 0 ? 0.16 : 0.13);
    }
  cairo_restore (cr);

  /* A flame in the rocket's own cell is drawn at the rocket's base. */
  double nearness = 1 - MIN (hypot (flame.x - rocket.x, flame.y - rocket.y), 1);

  meiro_draw_push_transform (cr, meiro_draw_move (flame, state->heading, -0.55 * nearness), 1);
  fuse_paint_sparkle (cr, 0.58, seconds_of (scene));
  cairo_restore (cr);
}

static void
paint_rocket (cairo_t *cr, const MeiroScene *scene)
{
  const FuseState *before = scene->previous_state;
  const FuseState *state = scene->session->state;
  gboolean has_stayed = before->tick != state->tick && has_just_played (scene)
                        && meiro_point_equal (before->trail[0], state->trail[0]);
  int quarters = (state->heading - before->heading + 5) % 4 - 1;
  double turning = has_just_played (scene) ? 1 - meiro_easing_brake (scene->blend, 0, 0.7) : 0;
  double nudge = has_stayed ? 0.14 * meiro_easing_leap (scene->blend, 0, 1) : 0;
  double facing = meiro_sprite_quantise (state->heading - quarters * turning, 12);

  if (!meiro_sprite_begin (cr, meiro_draw_move (place_of (scene, 0), state->heading, nudge), "rocket %a",
                           facing))
    return;
  cairo_scale (cr, 1.05, 1.05);
  cairo_rotate (cr, -G_PI_2 * facing);
  fuse_paint_rocket (cr);
  meiro_sprite_end (cr);
}

/* The last turn's points, rising from the rocket. Small scores, such as a single fire's, are not shown. */
static void
paint_points (cairo_t *cr, const MeiroScene *scene)
{
  const FuseState *state = scene->session->state;
  int points = state->score - ((const FuseState *) scene->previous_state)->score;
  MeiroVector rocket = place_of (scene, 0);
  char text[16];

  if (points < 90 || state->phase != FUSE_PHASE_PLAY)
    return;
  g_snprintf (text, sizeof text, "+%d", points / 10 * 10);
  rocket.y -= 0.75 + 0.25 * scene->blend;
  meiro_sprite_text (cr, text, (MeiroVector){ rocket.x + 0.04, rocket.y + 0.04 }, 0.5, 0.5, MEIRO_NIGHT, 0.9);
  meiro_sprite_text (cr, text, rocket, 0.5, 0.5, MEIRO_LAMPLIGHT, 1);
}

static void
paint_launch (cairo_t *cr, const MeiroScene *scene)
{
  static const guint32 colours[] = { MEIRO_LAMPLIGHT, 0xFF7FA8, 0x7FF0C0, 0x8AB8FF };
  double now = meiro_ticks_to_seconds (scene->stage_ticks);
  MeiroVector rocket = place_of (scene, 0);

  if (now < LAUNCH_SECONDS)
    {
      meiro_draw_push_transform (cr, meiro_draw_move (rocket, MEIRO_UP, 4 * pow (now / LAUNCH_SECONDS, 3)),
                                 1.05);
      fuse_paint_rocket (cr);
      cairo_translate (cr, 0, 0.6);
      fuse_paint_sparkle (cr, 0.6, seconds_of (scene));
      cairo_restore (cr);
    }
  for (int i = 0; i < N_FIREWORKS; i++)
    festival_paint_firework (cr,
                             (MeiroVector){ rocket.x + (i % 2 ? 1 : -1) * 7 * meiro_easing_scatter (i),
                                            2 + 5 * meiro_easing_scatter (3 * i) },
                             3 + meiro_easing_scatter (i + 20), colours[i % G_N_ELEMENTS (colours)],
                             now - LAUNCH_SECONDS - 0.2 * i, scene->reduce_motion);
}

static void
paint_mishap (cairo_t *cr, const MeiroScene *scene)
{
  static const char *const sentences[] = {
    [FUSE_MISHAP_SOAKED] = N_ ("The debris got wet"),
    [FUSE_MISHAP_SUNK] = N_ ("The rocket sank"),
    [FUSE_MISHAP_BLOWN_UP] = N_ ("Caught in the blast"),
  };
  const FuseState *state = scene->session->state;
  const char *sentence = _ (sentences[state->mishap]);
  MeiroVector place = meiro_draw_centre (state->mishap_cell);
  double half = meiro_draw_text_width (cr, sentence, 0.6) / 2 + 0.4;
  MeiroVector label = { MAX (MIN (place.x, scene->session->level->width - half), half),
                        place.y + (place.y > 4 ? -3.4 : 3.4) };

  meiro_draw_push_transform (cr, place, 1);
  if (state->mishap != FUSE_MISHAP_BLOWN_UP)
    fuse_paint_cell (cr, state->mishap == FUSE_MISHAP_SUNK ? FUSE_PLAYER : FUSE_DEBRIS,
                     fuse_variant_of (state->mishap_cell), 0);
  meiro_draw_circle (cr, 0, 0, 0.72 + 0.1 * meiro_easing_bounce (seconds_of (scene) * 2));
  meiro_draw_stroke (cr, FUSE_ALARM, 1, 0.12);
  cairo_restore (cr);
  meiro_draw_rounded_box (cr, label.x - half, label.y - 0.5, 2 * half, 1, 0.3);
  meiro_draw_fill (cr, MEIRO_NIGHT, 0.92);
  meiro_draw_set (cr, FUSE_ALARM, 1);
  meiro_draw_text (cr, sentence, label.x, label.y, 0.6, 0.5);
}

void
fuse_paint_rival (cairo_t *cr, const MeiroScene *scene)
{
  int heading = ((const FuseState *) scene->session->state)->heading;

  if (!meiro_sprite_begin (cr, place_of (scene, 0), "rival rocket %d", heading))
    return;
  meiro_draw_begin_faint (cr, 1.2);
  cairo_rotate (cr, -G_PI_2 * heading);
  fuse_paint_rocket (cr);
  meiro_draw_end_faint (cr);
  meiro_sprite_end (cr);
}

char *
fuse_advise (const MeiroSession *session)
{
  const FuseState *state = session->state;

  if (state->trail[0].y > 0 || state->fuel_left == 0 || state->mishap != FUSE_MISHAP_NONE)
    return NULL;
  return g_strdup_printf (
      ngettext ("Not yet: %d piece is still unlit", "Not yet: %d pieces are still unlit", state->fuel_left),
      state->fuel_left);
}

void
fuse_paint_scene (cairo_t *cr, const MeiroScene *scene)
{
  const FuseState *state = scene->session->state;
  gboolean has_flown = scene->stage == MEIRO_STAGE_CLEARED;

  if (state->fuel_left == 0 && !has_flown)
    paint_finish_arrows (cr, scene);
  fuse_paint_fires (cr, scene);
  if (!has_flown)
    {
      paint_fuse (cr, scene);
      paint_rocket (cr, scene);
      paint_points (cr, scene);
    }
  fuse_paint_tide (cr, scene);
  if (has_flown)
    paint_launch (cr, scene);
  else if (state->mishap != FUSE_MISHAP_NONE)
    paint_mishap (cr, scene);
}

void
fuse_paint_blips (cairo_t *cr, const MeiroScene *scene, double radius)
{
  const MeiroLevel *level = scene->session->level;
  MeiroVector rocket = place_of (scene, 0);

  cairo_rectangle (cr, 0, fuse_scene_tide (scene), level->width, level->height);
  meiro_draw_fill (cr, FUSE_WATER, 0.8);
  meiro_draw_circle (cr, rocket.x, rocket.y, radius);
  meiro_draw_fill (cr, MEIRO_WHITE, 1);
}
