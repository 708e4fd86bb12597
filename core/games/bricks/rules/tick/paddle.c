/* The paddle, and the balls that it holds. It stops at a ball in flight, and never pushes into one. */
#include "core/games/bricks/rules/tick/tick.h"

/* A key reaches full speed over this many ticks, so that a tap moves it only a little. */
#define RUN_UP_TICKS 6
#define POINTER_FACTOR 8
#define GROWTH (2 * BRICKS_ONE)

/* The paddle stops this far short of a ball, so that the ball can escape from between it and a wall. */
#define CLEARANCE (BRICKS_ONE / 2)

#define HOLD_TICKS 180
#define CLASSIC_LAUNCH (40 * BRICKS_DEGREE)
#define SPEED_PER_RETURN (BRICKS_ONE / 32)

static void
place_held_ball (const BricksTick *tick, BricksBall *ball)
{
  const BricksPaddle *paddle = &tick->state->paddle;

  ball->hold_offset = CLAMP (ball->hold_offset, -paddle->half_width, paddle->half_width);
  ball->place = (BricksVector){ CLAMP (paddle->x + ball->hold_offset, BRICKS_RADIUS,
                                       tick->setup->size.x - BRICKS_RADIUS),
                                bricks_landing_y (tick->setup) };
  for (int i = 0; i < BRICKS_N_TRAIL_POINTS; i++)
    ball->turns[i] = ball->place;
}

void
bricks_serve (BricksTick *tick, BricksBall *ball)
{
  const BricksPaddle *paddle = &tick->state->paddle;

  *ball = (BricksBall){ .hold_ticks = HOLD_TICKS, .hold_offset = paddle->half_width / 4 };
  ball->heading = tick->setup->book == BRICKS_BOOK_CLASSIC
                      ? bricks_leaning (CLASSIC_LAUNCH)
                      : bricks_rebound (tick->setup, paddle, BRICKS_UPWARD, ball->hold_offset);
  place_held_ball (tick, ball);
}

void
bricks_launch_balls (BricksTick *tick, gboolean is_pressed)
{
  for (BricksBall *ball = tick->state->balls; ball < tick->state->balls + tick->state->n_balls; ball++)
    if (bricks_ball_is_held (ball) && (--ball->hold_ticks == 0 || is_pressed))
      {
        ball->hold_ticks = 0;
        bricks_report (tick, BRICKS_EVENT_LAUNCH, ball->place);
      }
}

void
bricks_meet_paddle (BricksTick *tick, BricksBall *ball, BricksVector normal)
{
  BricksState *state = tick->state;
  int offset = ball->place.x - state->paddle.x;

  if (normal.y >= 0 || ball->heading.y < 0)
    {
      ball->heading = bricks_reflect (ball->heading, normal);
      bricks_report_bounce (tick, ball, normal);
      return;
    }
  ball->heading = bricks_rebound (tick->setup, &state->paddle, ball->heading, offset);
  ball->idle_ticks = 0;
  state->arrival_tick = state->tick;
  if (tick->setup->book == BRICKS_BOOK_FESTIVAL)
    bricks_speed_up (tick, SPEED_PER_RETURN);
  bricks_report (tick, BRICKS_EVENT_PADDLE, ball->place);
  bricks_leave_trace (tick, BRICKS_EVENT_PADDLE, ball->place, 0);
  if (bricks_state_has (state, BRICKS_BONUS_STICKY))
    {
      ball->hold_ticks = HOLD_TICKS;
      ball->hold_offset = offset;
      place_held_ball (tick, ball);
    }
}

static void
resize (BricksTick *tick)
{
  const BricksSetup *setup = tick->setup;
  BricksState *state = tick->state;
  BricksPaddle grown = state->paddle;

  int width = meiro_twist_scale (&state->twist, BRICKS_DIAL_PADDLE_WIDTH, state->tuning.paddle_width);

  grown.half_width = MIN (MIN (width / 2, setup->size.x / 3), grown.half_width + GROWTH);
  grown.x = CLAMP (grown.x, grown.half_width, setup->size.x - grown.half_width);
  for (int i = 0; i < state->n_balls && grown.half_width > state->paddle.half_width; i++)
    if (!bricks_ball_is_held (&state->balls[i])
        && bricks_paddle_is_within (setup, &grown, state->balls[i].place, BRICKS_RADIUS + CLEARANCE))
      return;
  state->paddle = grown;
}

static int
wanted_move (BricksState *state, MeiroInput input)
{
  BricksPaddle *paddle = &state->paddle;
  int way = !!(input.buttons & MEIRO_BUTTON_RIGHT) - !!(input.buttons & MEIRO_BUTTON_LEFT);
  int speed = meiro_twist_scale (&state->twist, BRICKS_DIAL_PADDLE_SPEED, state->tuning.paddle_speed);
  int most = POINTER_FACTOR * speed;

  paddle->run = way * CLAMP (paddle->run * way + 1, 1, RUN_UP_TICKS);
  if (bricks_state_has (state, BRICKS_BONUS_FREEZE))
    return 0;
  if (way != 0 || input.aim != MEIRO_AIM_POINTER)
    return speed * paddle->run / RUN_UP_TICKS;
  return CLAMP (input.x * BRICKS_ONE - paddle->x, -most, most);
}

/* Works in the paddle's frame, where the balls move the opposite way. */
static void
slide (BricksTick *tick, int move)
{
  BricksState *state = tick->state;
  int way = move < 0 ? -1 : 1;
  BricksSweep sweep = { .heading = { -way * BRICKS_UNIT, 0 }, BRICKS_RADIUS + CLEARANCE, ABS (move) };
  BricksBall *hit_ball = NULL;

  for (BricksBall *ball = state->balls; ball < state->balls + state->n_balls; ball++)
    {
      sweep.from = ball->place;
      if (ball->place.y > bricks_landing_y (tick->setup)
          && bricks_field_sweep_paddle (tick->setup, &state->paddle, &sweep))
        hit_ball = ball;
    }
  state->paddle.x += way * sweep.reach;
  if (hit_ball != NULL && bricks_dot (hit_ball->heading, sweep.normal) < 0)
    bricks_meet_paddle (tick, hit_ball, sweep.normal);
}

void
bricks_move_paddle (BricksTick *tick, MeiroInput input)
{
  BricksState *state = tick->state;
  const BricksPaddle *paddle = &state->paddle;

  resize (tick);

  int goal = paddle->x + wanted_move (state, input);

  slide (tick, CLAMP (goal, paddle->half_width, tick->setup->size.x - paddle->half_width) - paddle->x);
  for (int i = 0; i < state->n_balls; i++)
    if (bricks_ball_is_held (&state->balls[i]))
      place_held_ball (tick, &state->balls[i]);
}
