#include "core/games/bricks/art/scene.h"

#include "core/draw/easing.h"
#include "core/games/bricks/art/actors.h"
#include "core/games/bricks/art/sprites.h"
#include "core/games/bricks/bots/forecast.h"

#define TRAIL_TICKS 12
#define N_AIM_DOTS 5

/* A bonus fades out over its last ticks. */
#define FADING_TICKS 90.0

/* The fraction of the latest tick that is not yet shown. */
static double
lag_of (const MeiroScene *scene)
{
  const BricksState *previous = scene->previous_state;

  return previous->tick != ((const BricksState *) scene->session->state)->tick ? 1 - scene->blend : 0;
}

static double
blend (const MeiroScene *scene, int before, int now)
{
  return bricks_to_cairo (now) + bricks_to_cairo (before - now) * lag_of (scene);
}

static MeiroVector
place_paddle (const MeiroScene *scene)
{
  const BricksState *previous = scene->previous_state;
  const BricksState *state = scene->session->state;

  return (MeiroVector){ blend (scene, previous->paddle.x, state->paddle.x),
                        bricks_to_cairo (((const BricksSetup *) scene->session->setup)->paddle_y) };
}

/* Interpolates between two ticks, unless the ball is new, was recalled or took a lost ball's index. */
static MeiroVector
place_ball (const MeiroScene *scene, int index)
{
  const BricksState *previous = scene->previous_state;
  const BricksState *state = scene->session->state;
  const BricksBall *ball = &state->balls[index];
  gboolean is_same = previous->n_balls == state->n_balls
                     && ABS (previous->balls[index].place.y - ball->place.y) <= 2 * BRICKS_MAX_SPEED;
  BricksVector before = is_same ? previous->balls[index].place : ball->place;

  return (MeiroVector){ blend (scene, before.x, ball->place.x), blend (scene, before.y, ball->place.y) };
}

MeiroVector
bricks_scene_focus (const MeiroScene *scene)
{
  const BricksState *state = scene->session->state;

  return place_ball (scene, (int) (bricks_leading_ball (scene->session->setup, state) - state->balls));
}

static void
paint_shapes (cairo_t *cr, const MeiroScene *scene)
{
  const BricksSetup *setup = scene->session->setup;
  const BricksState *previous = scene->previous_state;
  const BricksState *state = scene->session->state;

  for (int i = 0; i < setup->n_obstacles; i++)
    {
      int turn =
          (state->angles[i] - previous->angles[i]) % BRICKS_FULL_TURN != 0 ? setup->obstacles[i].spin : 0;

      meiro_painter_paint_shape (cr, setup->level, setup->shapes->pdata[i],
                                 (state->angles[i] - turn * lag_of (scene)) / BRICKS_DEGREE,
                                 setup->shapes->len);
    }
}

static void
paint_floor (cairo_t *cr, const MeiroScene *scene)
{
  const BricksState *state = scene->session->state;
  MeiroVector size = bricks_place_of (((const BricksSetup *) scene->session->setup)->size);
  double strength =
      meiro_sprite_quantise (MIN (0.2 + state->bonus_ticks[BRICKS_BONUS_FLOOR] / FADING_TICKS, 1), 16);
  guint32 colour = meiro_colour_mix (bricks_bonus_colour (BRICKS_BONUS_FLOOR), MEIRO_WHITE, 0.3);

  if (!meiro_sprite_begin_clipped (cr, "floor %a %a %a", size.x, size.y, strength))
    return;
  meiro_draw_line (cr, 0, size.y, size.x, size.y);
  meiro_draw_stroke (cr, colour, 0.25 * strength, 0.6);
  meiro_draw_line (cr, 0, size.y, size.x, size.y);
  meiro_draw_stroke (cr, colour, strength, 0.2);
  meiro_sprite_end (cr);
}

void
bricks_show_bonus (cairo_t *cr, MeiroVector place, int bonus, double scale, double radians)
{
  if (!meiro_sprite_begin (cr, place, "bonus %d %a %a", bonus, scale, radians))
    return;
  cairo_scale (cr, scale, scale);
  cairo_rotate (cr, radians);
  bricks_paint_bonus (cr, bonus);
  meiro_sprite_end (cr);
}

/* A row under the paddle that shows each active bonus, with a bar for its remaining time. */
static void
paint_timers (cairo_t *cr, const MeiroScene *scene)
{
  const BricksState *state = scene->session->state;
  MeiroVector place = { 0.9, bricks_to_cairo (((const BricksSetup *) scene->session->setup)->size.y) - 0.6 };

  for (int bonus = 0; bonus < BRICKS_N_BONUSES; bonus++)
    {
      double length = 0.16 * meiro_ticks_to_seconds (state->bonus_ticks[bonus]);

      if (!bricks_state_has (state, bonus))
        continue;
      meiro_draw_line (cr, place.x + 0.7, place.y, place.x + 0.7 + length, place.y);
      meiro_draw_stroke (cr, bricks_bonus_colour (bonus), 0.8, 0.16);
      bricks_show_bonus (cr, place, bonus, 0.75, 0);
      place.x += 1.6 + length;
    }
}

static void
paint_tokens_and_shots (cairo_t *cr, const MeiroScene *scene)
{
  const BricksState *state = scene->session->state;

  for (const BricksToken *token = state->tokens; token < state->tokens + state->n_tokens; token++)
    {
      MeiroVector place = { bricks_to_cairo (token->place.x),
                            blend (scene, token->place.y - BRICKS_TOKEN_SPEED, token->place.y) };

      meiro_sprite_glow (cr, place, 1.2, bricks_bonus_colour (token->bonus), 0.35);
      bricks_show_bonus (cr, place, token->bonus, 1, 0.16 * meiro_sprite_quantise (sin (place.y * 0.9), 8));
    }
  for (const BricksVector *shot = state->shots; shot < state->shots + state->n_shots; shot++)
    {
      MeiroVector place = { bricks_to_cairo (shot->x), blend (scene, shot->y + BRICKS_SHOT_SPEED, shot->y) };

      if (!meiro_sprite_begin (cr, place, "shot"))
        continue;
      meiro_draw_line (cr, 0, 0, 0, 0.8);
      meiro_draw_stroke (cr, BRICKS_FIRE, 0.5, 0.14);
      meiro_draw_line (cr, 0, 0, 0, 0.25);
      meiro_draw_stroke (cr, BRICKS_BALL_LIGHT, 1, 0.2);
      meiro_sprite_end (cr);
    }
}

/* Dots that show where a held ball will go. */
static void
paint_aim (cairo_t *cr, const BricksBall *ball, double seconds)
{
  for (int dot = 0; dot < N_AIM_DOTS; dot++)
    {
      double along = dot + fmod (seconds * 2, 1);
      double distance = (0.5 + 0.55 * along) / BRICKS_UNIT;

      meiro_draw_circle (cr, ball->heading.x * distance, ball->heading.y * distance, 0.07);
      meiro_draw_fill (cr, BRICKS_BALL_LIGHT, 0.8 * (1 - along / N_AIM_DOTS));
    }
}

static void
paint_ball (cairo_t *cr, const MeiroScene *scene, int index)
{
  const BricksState *state = scene->session->state;
  const BricksBall *ball = &state->balls[index];
  MeiroVector places[1 + BRICKS_N_TRAIL_POINTS] = { place_ball (scene, index) };
  guint32 light = bricks_state_has (state, BRICKS_BONUS_FIREBALL) ? BRICKS_FIRE
                  : bricks_state_has (state, BRICKS_BONUS_BLAST)  ? 0xFF5FA8
                                                                  : BRICKS_BALL_LIGHT;

  for (int i = 0; i < BRICKS_N_TRAIL_POINTS; i++)
    places[1 + i] = bricks_place_of (ball->turns[i]);
  if (!bricks_ball_is_held (ball))
    bricks_paint_trail (cr, places, G_N_ELEMENTS (places),
                        TRAIL_TICKS * bricks_to_cairo (bricks_state_speed (state)), light);
  meiro_draw_push_transform (cr, places[0], 1);
  if (bricks_ball_is_held (ball))
    paint_aim (cr, ball, scene->reduce_motion ? 0 : scene->seconds);
  cairo_restore (cr);

  /* The ball's pattern repeats every quarter turn. */
  double turn = meiro_sprite_quantise (fmod (places[0].x + 0.5 * places[0].y, G_PI_2), 10);

  if (!meiro_sprite_begin (cr, places[0], "ball %x %a", light, turn))
    return;
  bricks_paint_ball (cr, light, turn);
  meiro_sprite_end (cr);
}

static void
paint_paddle (cairo_t *cr, const MeiroScene *scene)
{
  const BricksState *state = scene->session->state;
  BricksPaddleLook look = { bricks_to_cairo (state->paddle.half_width),
                            bricks_state_has (state, BRICKS_BONUS_STICKY),
                            bricks_state_has (state, BRICKS_BONUS_GUN),
                            bricks_state_has (state, BRICKS_BONUS_FREEZE) };

  if (!meiro_sprite_begin (cr, place_paddle (scene), "paddle %a %d %d %d", look.half_width, look.is_sticky,
                           look.is_armed, look.is_frozen))
    return;
  bricks_paint_paddle (cr, look);
  meiro_sprite_end (cr);
}

/* Only its paddle, since a second ball would be taken for one's own. */
void
bricks_paint_rival (cairo_t *cr, const MeiroScene *scene)
{
  double half_width = bricks_to_cairo (((const BricksState *) scene->session->state)->paddle.half_width);

  if (!meiro_sprite_begin (cr, place_paddle (scene), "rival paddle %a", half_width))
    return;
  meiro_draw_begin_faint (cr, half_width + 1);
  bricks_paint_paddle (cr, (BricksPaddleLook){ half_width });
  meiro_draw_end_faint (cr);
  meiro_sprite_end (cr);
}

void
bricks_paint_scene (cairo_t *cr, const MeiroScene *scene)
{
  const BricksState *state = scene->session->state;
  MeiroVector size = bricks_place_of (((const BricksSetup *) scene->session->setup)->size);

  paint_shapes (cr, scene);
  if (bricks_state_has (state, BRICKS_BONUS_FLOOR))
    paint_floor (cr, scene);

  /* Falling objects vanish at the bottom of the field. */
  cairo_save (cr);
  meiro_sprite_clip (cr, 0, 0, size.x, size.y);
  if (state->result == MEIRO_RESULT_UNDECIDED)
    paint_timers (cr, scene);
  bricks_paint_sparks (cr, scene);
  paint_tokens_and_shots (cr, scene);
  paint_paddle (cr, scene);
  for (int i = 0; i < state->n_balls && scene->stage != MEIRO_STAGE_CLEARED; i++)
    paint_ball (cr, scene, i);
  cairo_restore (cr);
}

void
bricks_paint_blips (cairo_t *cr, const MeiroScene *scene, double radius)
{
  const BricksState *state = scene->session->state;
  MeiroVector paddle = place_paddle (scene);
  double reach = MAX (bricks_to_cairo (state->paddle.half_width), radius);

  meiro_draw_line (cr, paddle.x - reach, paddle.y, paddle.x + reach, paddle.y);
  meiro_draw_stroke (cr, BRICKS_FIRE, 1, 1.5 * radius);
  for (int i = 0; i < state->n_balls; i++)
    {
      MeiroVector place = place_ball (scene, i);

      meiro_draw_circle (cr, place.x, place.y, radius);
      meiro_draw_fill (cr, BRICKS_BALL_LIGHT, 1);
    }
}
