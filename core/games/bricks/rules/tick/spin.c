/* Spinning shapes.
 *
 * Shapes turn before the balls move. In a shape's frame a stationary ball moves the opposite way, and that
 * move is swept like any other. From the point of contact the ball is carried round with the shape, so it
 * cannot be pushed into another part of the same outline. If it would be pushed into anything else, the shape
 * does not turn on this tick. */
#include "core/games/bricks/rules/tick/tick.h"

/* 2π, as a fraction. */
#define TAU_NUMERATOR 710
#define TAU_DENOMINATOR 113

BricksVector
bricks_heading_off_shape (const BricksTick *tick, const BricksBall *ball, int shape, BricksVector normal)
{
  const BricksObstacle *obstacle = &tick->setup->obstacles[shape];
  gint64 lever = bricks_along (bricks_quarter_turn (bricks_between (obstacle->centre, ball->place)), normal);
  gint64 push = lever * obstacle->spin * TAU_NUMERATOR / (TAU_DENOMINATOR * (gint64) BRICKS_FULL_TURN);
  gint64 share = push * BRICKS_UNIT / bricks_state_speed (tick->state);
  BricksVector mirrored = bricks_reflect (ball->heading, normal);

  /* An approaching surface bends the bounce toward its normal, but adds no speed. */
  return share > 0
             ? bricks_direction_of (bricks_advance (mirrored, normal, 2 * (int) MIN (share, BRICKS_UNIT)))
             : mirrored;
}

static gboolean
can_be_pushed (const BricksTick *tick, int shape, BricksVector from, BricksVector to)
{
  BricksVector move = bricks_between (from, to);
  BricksSweep sweep = { from, bricks_direction_of (move), BRICKS_RADIUS, bricks_length (move) };

  return bricks_field_sweep (tick->setup, tick->state, &sweep, shape).kind == BRICKS_HIT_NOTHING
         && bricks_field_has_room (tick->setup, tick->state, to);
}

/* The shape has just turned from `old_angle`. Sets where that pushes the ball. FALSE if it is blocked. */
static gboolean
push (BricksTick *tick, int shape, int old_angle, BricksBall *ball, BricksVector *place)
{
  const BricksObstacle *obstacle = &tick->setup->obstacles[shape];
  BricksVector rotation = bricks_rotation (tick->state->angles[shape]);
  BricksVector from = bricks_obstacle_to_local (obstacle, bricks_rotation (old_angle), ball->place);
  BricksVector move = bricks_between (from, bricks_obstacle_to_local (obstacle, rotation, ball->place));
  BricksSweep sweep = { from, bricks_direction_of (move), BRICKS_RADIUS, bricks_length (move) };

  if (!bricks_obstacle_sweep (obstacle, &sweep))
    return TRUE;

  BricksVector normal = bricks_turn (sweep.normal, rotation);

  if (bricks_dot (ball->heading, normal) < 0)
    bricks_report_bounce (tick, ball, normal);
  bricks_deflect (tick, ball, bricks_heading_off_shape (tick, ball, shape, normal), normal);
  *place = bricks_obstacle_to_field (obstacle, rotation, bricks_sweep_end (&sweep));
  return can_be_pushed (tick, shape, ball->place, *place);
}

static void
spin (BricksTick *tick, int shape)
{
  const BricksObstacle *obstacle = &tick->setup->obstacles[shape];
  BricksState *state = tick->state;
  BricksVector places[BRICKS_MAX_BALLS];
  int n_balls = state->n_balls;
  int old_angle = state->angles[shape];

  state->angles[shape] = (old_angle + obstacle->spin) % BRICKS_FULL_TURN;
  for (int i = 0; i < n_balls; i++)
    {
      places[i] = state->balls[i].place;
      if (bricks_boxes_meet (bricks_box_round (places[i], places[i], BRICKS_RADIUS), obstacle->bounds)
          && !push (tick, shape, old_angle, &state->balls[i], &places[i]))
        {
          state->angles[shape] = old_angle;
          return;
        }
    }
  for (int i = 0; i < n_balls; i++)
    if (memcmp (&state->balls[i].place, &places[i], sizeof places[i]) != 0)
      {
        state->balls[i].place = places[i];
        bricks_note_turn (&state->balls[i]);
      }
}

void
bricks_spin_shapes (BricksTick *tick)
{
  for (int shape = 0; shape < tick->setup->n_obstacles; shape++)
    if (tick->setup->obstacles[shape].spin != 0)
      spin (tick, shape);
}
