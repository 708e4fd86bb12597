#include "core/games/bricks/bots/forecast.h"

/* A long flight is split into short sweeps, since a sweep tests every cell of its bounding box. */
#define SWEEP_LENGTH (48 * BRICKS_ONE)

BricksLanding
bricks_forecast_landing (const BricksSetup *setup, const BricksBall *ball, int speed)
{
  gint64 drop = MAX (bricks_landing_y (setup) - ball->place.y, 0);
  gint64 span = setup->size.x - 2 * BRICKS_RADIUS;
  gint64 unfolded = ball->place.x - BRICKS_RADIUS + drop * ball->heading.x / ball->heading.y;
  gint64 folded = (unfolded % (2 * span) + 2 * span) % (2 * span);
  gboolean is_mirrored = folded > span;

  return (BricksLanding){
    .x = BRICKS_RADIUS + (int) (is_mirrored ? 2 * span - folded : folded),
    .ticks = (int) MIN (drop * BRICKS_UNIT / ball->heading.y / speed, G_MAXINT16),
    .heading = { is_mirrored ? -ball->heading.x : ball->heading.x, ball->heading.y },
  };
}

int
bricks_forecast_shot (const BricksSetup *setup, const BricksState *state, BricksVector from,
                      BricksVector heading, int most)
{
  for (int n_bounces = 0; n_bounces < most && from.y <= bricks_landing_y (setup);)
    {
      BricksSweep sweep = { from, heading, BRICKS_RADIUS, SWEEP_LENGTH };
      BricksHit hit = bricks_field_sweep (setup, state, &sweep, BRICKS_NO_SHAPE);
      MeiroCell kind = hit.kind == BRICKS_HIT_CELL ? bricks_state_get (setup, state, hit.cell) : BRICKS_EMPTY;

      if (bricks_is_breakable (kind) && kind != BRICKS_HIDDEN)
        return n_bounces;
      from = bricks_sweep_end (&sweep);
      if (hit.kind != BRICKS_HIT_NOTHING)
        {
          heading = bricks_reflect (heading, sweep.normal);
          n_bounces++;
        }
    }
  return most;
}

static gint64
urgency_of (const BricksSetup *setup, const BricksBall *ball)
{
  if (bricks_ball_is_coming (setup, ball))
    return G_MAXINT64
           - (gint64) MAX (bricks_landing_y (setup) - ball->place.y, 0) * BRICKS_UNIT / ball->heading.y;
  return ball->place.y < setup->paddle_y ? ball->place.y : -1;
}

const BricksBall *
bricks_leading_ball (const BricksSetup *setup, const BricksState *state)
{
  const BricksBall *best = &state->balls[0];

  for (int i = 1; i < state->n_balls; i++)
    if (urgency_of (setup, &state->balls[i]) > urgency_of (setup, best))
      best = &state->balls[i];
  return best;
}
