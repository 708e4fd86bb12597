/* Moves the balls.
 *
 * Three rules keep a ball out of an endless loop. A bounce never leaves it flatter than necessary. After many
 * bounces that break nothing, each bounce turns it a little at random. If it still neither breaks a brick nor
 * comes down, as when it is shut in, it is recalled to the paddle. */
#include "core/games/bricks/rules/tick/tick.h"

/* Per tick. The rest of the move is dropped. */
#define MAX_BOUNCES 12

#define FLATTEST_LEAN (75 * BRICKS_DEGREE)
#define CHAOS_TURN (70 * BRICKS_DEGREE)

#define MAX_IDLE_BOUNCES 16
#define SLIGHT_TURN (3 * BRICKS_DEGREE)
#define STRONG_TURN (20 * BRICKS_DEGREE)

/* Idle time is counted in flights of the field's height, so that it suits any size and speed. */
#define MAX_IDLE_HEIGHTS 4
#define RECALL_HEIGHTS 8
#define RECALL_GRACE_TICKS 600

static int
ticks_for_heights (const BricksTick *tick, int n_heights)
{
  return n_heights * (tick->setup->size.y / bricks_state_speed (tick->state));
}

static BricksVector
turn_at_random (BricksState *state, BricksVector heading, int most)
{
  return bricks_turn (heading, bricks_rotation (meiro_random_below (&state->random, 2 * most + 1) - most));
}

static BricksVector
steepen (BricksVector heading)
{
  BricksVector flattest = bricks_leaning (FLATTEST_LEAN);

  if (ABS (heading.x) <= flattest.x)
    return heading;
  return (BricksVector){ heading.x < 0 ? -flattest.x : flattest.x, heading.y < 0 ? flattest.y : -flattest.y };
}

static BricksVector
outward_or (BricksVector heading, BricksVector normal, BricksVector otherwise)
{
  return bricks_along (heading, normal) > BRICKS_UNIT / 16 ? heading : otherwise;
}

void
bricks_deflect (BricksTick *tick, BricksBall *ball, BricksVector heading, BricksVector normal)
{
  gboolean is_overdue = ball->idle_ticks > ticks_for_heights (tick, MAX_IDLE_HEIGHTS);

  if (is_overdue || ball->idle_bounces == MAX_IDLE_BOUNCES)
    heading = outward_or (turn_at_random (tick->state, heading, is_overdue ? STRONG_TURN : SLIGHT_TURN),
                          normal, heading);
  ball->idle_bounces = MIN (ball->idle_bounces + 1, MAX_IDLE_BOUNCES);
  ball->heading = outward_or (steepen (heading), normal, heading);
}

void
bricks_report_bounce (BricksTick *tick, const BricksBall *ball, BricksVector normal)
{
  if (tick->has_bounced)
    return;
  tick->has_bounced = TRUE;
  bricks_report (tick, BRICKS_EVENT_BOUNCE, ball->place);
  bricks_leave_trace (tick, BRICKS_EVENT_BOUNCE, bricks_advance (ball->place, normal, -BRICKS_RADIUS), 0);
}

void
bricks_speed_up (BricksTick *tick, int speed)
{
  BricksTuning *tuning = &tick->state->tuning;

  if (tuning->ball_speed < tick->setup->top_speed)
    tuning->ball_speed = MIN (tuning->ball_speed + speed, tick->setup->top_speed);
}

static void
hit_cell (BricksTick *tick, BricksBall *ball, MeiroPoint cell, BricksVector normal)
{
  BricksState *state = tick->state;
  MeiroCell kind = bricks_state_get (tick->setup, state, cell);
  gboolean burns = bricks_state_has (state, BRICKS_BONUS_FIREBALL);
  gboolean blasts = bricks_state_has (state, BRICKS_BONUS_BLAST);
  BricksVector heading = bricks_reflect (ball->heading, normal);

  if (bricks_strike (tick, cell, burns ? BRICKS_BLOW_FIRE : blasts ? BRICKS_BLOW_BLAST : BRICKS_BLOW_PLAIN))
    {
      ball->idle_bounces = ball->idle_ticks = 0;
      if (blasts && kind != BRICKS_BOMB)
        bricks_explode (tick, cell);
      if (burns)
        return;
    }
  else if (!bricks_is_breakable (kind))
    bricks_report_bounce (tick, ball, normal);
  if (kind == BRICKS_CHAOS)
    heading = turn_at_random (state, normal, CHAOS_TURN);
  bricks_deflect (tick, ball, heading, normal);
}

static void
handle_hit (BricksTick *tick, BricksBall *ball, BricksHit hit, BricksVector normal)
{
  bricks_note_turn (ball);
  if (hit.kind == BRICKS_HIT_PADDLE)
    bricks_meet_paddle (tick, ball, normal);
  else if (hit.kind == BRICKS_HIT_CELL)
    hit_cell (tick, ball, hit.cell, normal);
  else
    {
      bricks_deflect (tick, ball,
                      hit.kind == BRICKS_HIT_SHAPE ? bricks_heading_off_shape (tick, ball, hit.shape, normal)
                                                   : bricks_reflect (ball->heading, normal),
                      normal);
      bricks_report_bounce (tick, ball, normal);
    }
}

static void
fly (BricksTick *tick, BricksBall *ball, int distance)
{
  for (int bounce = 0; bounce < MAX_BOUNCES && !bricks_ball_is_held (ball); bounce++)
    {
      BricksSweep sweep = { ball->place, ball->heading, BRICKS_RADIUS, distance };
      BricksHit hit = bricks_field_sweep (tick->setup, tick->state, &sweep, BRICKS_NO_SHAPE);

      ball->place = bricks_sweep_end (&sweep);
      distance -= sweep.reach;
      if (hit.kind == BRICKS_HIT_NOTHING)
        return;
      handle_hit (tick, ball, hit, sweep.normal);
    }
}

static void
recall_if_idle (BricksTick *tick, BricksBall *ball)
{
  if (bricks_ball_is_held (ball)
      || ++ball->idle_ticks < RECALL_GRACE_TICKS + ticks_for_heights (tick, RECALL_HEIGHTS))
    return;
  tick->state->arrival_tick = tick->state->tick;
  bricks_report (tick, BRICKS_EVENT_RECALL, ball->place);
  bricks_leave_trace (tick, BRICKS_EVENT_RECALL, ball->place, 0);
  bricks_serve (tick, ball);
}

static void
lose_ball (BricksTick *tick, BricksBall *ball)
{
  BricksState *state = tick->state;

  state->arrival_tick = state->tick;
  bricks_leave_trace (tick, BRICKS_EVENT_BALL_LOST, ball->place, 0);
  if (--state->n_balls == 0)
    return;
  bricks_report (tick, BRICKS_EVENT_BALL_LOST, ball->place);
  *ball = state->balls[state->n_balls];
}

void
bricks_fly_balls (BricksTick *tick)
{
  BricksState *state = tick->state;
  int speed = bricks_state_speed (state);

  for (int i = state->n_balls - 1; i >= 0; i--)
    {
      BricksBall *ball = &state->balls[i];

      fly (tick, ball, speed);
      if (ball->place.y > tick->setup->size.y + BRICKS_RADIUS)
        lose_ball (tick, ball);
      else
        recall_if_idle (tick, ball);
    }
}
