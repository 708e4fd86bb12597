/* The paddle's gun, whose shots fly straight up and hit as a plain ball does. */
#include "core/games/bricks/rules/tick/tick.h"

#define RELOAD_TICKS 15
#define SHOT_RADIUS (2 * BRICKS_ONE)

/* Returns whether the shot is still in flight. */
static gboolean
fly (BricksTick *tick, BricksVector *shot)
{
  BricksSweep sweep = { *shot, BRICKS_UPWARD, SHOT_RADIUS, BRICKS_SHOT_SPEED };
  BricksHit hit = bricks_field_sweep (tick->setup, tick->state, &sweep, BRICKS_NO_SHAPE);

  *shot = bricks_sweep_end (&sweep);
  if (hit.kind == BRICKS_HIT_NOTHING)
    return TRUE;
  if (hit.kind == BRICKS_HIT_CELL)
    bricks_strike (tick, hit.cell, BRICKS_BLOW_PLAIN);
  bricks_leave_trace (tick, BRICKS_EVENT_BOUNCE, *shot, 0);
  return FALSE;
}

void
bricks_update_gun (BricksTick *tick, gboolean is_pressed)
{
  BricksState *state = tick->state;
  BricksPaddle *paddle = &state->paddle;
  int n_flying = 0;

  for (int i = 0; i < state->n_shots; i++)
    if (fly (tick, &state->shots[i]))
      state->shots[n_flying++] = state->shots[i];
  state->n_shots = n_flying;

  paddle->reload_ticks = MAX (paddle->reload_ticks - 1, 0);
  if (!is_pressed || !bricks_state_has (state, BRICKS_BONUS_GUN) || paddle->reload_ticks > 0
      || state->n_shots == BRICKS_MAX_SHOTS)
    return;
  paddle->reload_ticks = RELOAD_TICKS;
  state->shots[state->n_shots] = (BricksVector){ paddle->x, bricks_landing_y (tick->setup) };
  bricks_report (tick, BRICKS_EVENT_SHOT, state->shots[state->n_shots++]);
}
