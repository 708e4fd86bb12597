#include "core/games/bricks/rules/tick/step.h"

#include "core/games/bricks/rules/tick/tick.h"

#define PADDLE_SPEED (10 * BRICKS_ONE)
#define PAUSE_TICKS 75

/* A heading whose length is out by less than this is left alone. */
#define HEADING_SLACK 64

/* At full pull, a heading turns toward the paddle by 1 / PULL_DIVISOR each tick. */
#define PULL_DIVISOR 8

static void
clamp_state (const BricksSetup *setup, BricksState *state)
{
  BricksTuning *tuning = &state->tuning;
  int widest = MIN (BRICKS_MAX_PADDLE_WIDTH * BRICKS_ONE, setup->size.x / 3 * 2);

  tuning->ball_speed = CLAMP (tuning->ball_speed, BRICKS_MIN_SPEED, BRICKS_MAX_SPEED);
  tuning->paddle_speed = CLAMP (tuning->paddle_speed, BRICKS_MIN_SPEED, BRICKS_MAX_SPEED);
  tuning->paddle_width = CLAMP (tuning->paddle_width, BRICKS_MIN_PADDLE_WIDTH * BRICKS_ONE, widest);
  for (int i = 0; i < state->n_balls; i++)
    {
      BricksVector *heading = &state->balls[i].heading;

      if (MAX (ABS ((gint64) heading->x), ABS ((gint64) heading->y)) > BRICKS_UNIT
          || ABS (bricks_along (*heading, *heading) - BRICKS_UNIT) > HEADING_SLACK)
        *heading = bricks_direction_of (*heading);
    }
}

static void
begin_life (BricksTick *tick)
{
  const BricksSetup *setup = tick->setup;
  BricksState *state = tick->state;
  BricksPaddle *paddle = &state->paddle;

  state->tuning = (BricksTuning){ setup->first_speed, PADDLE_SPEED, setup->paddle_width };
  clamp_state (setup, state);
  paddle->half_width = state->tuning.paddle_width / 2;
  paddle->x = CLAMP (paddle->x, paddle->half_width, setup->size.x - paddle->half_width);
  state->n_balls = 1;
  bricks_serve (tick, &state->balls[0]);
}

void
bricks_start (const BricksSetup *setup, BricksState *state)
{
  const MeiroLevel *level = setup->level;
  const MeiroStartOptions *options = &setup->options;

  memset (state, 0, bricks_state_size (setup));
  memcpy (bricks_state_cells (setup, state), level->cells, meiro_level_area (level));
  state->random.state = options->seed;
  state->score = options->score;
  state->lives = setup->lives;
  state->food_left = setup->n_food;
  state->paddle.x =
      options->has_start ? bricks_middle_of (meiro_level_clamp (level, options->start)).x : setup->size.x / 2;
  for (int i = 0; i < setup->n_obstacles; i++)
    state->angles[i] = setup->obstacles[i].first_angle;
  begin_life (&(BricksTick){ setup, state });
}

static void
end_life (BricksTick *tick)
{
  BricksState *state = tick->state;

  state->deaths++;
  state->pause_ticks = PAUSE_TICKS;
  state->n_tokens = state->n_shots = 0;
  memset (state->bonus_ticks, 0, sizeof state->bonus_ticks);
  bricks_report (tick, BRICKS_EVENT_DEATH, state->balls[0].place);
  if (--state->lives == 0)
    state->result = MEIRO_RESULT_LOST;
}

static void
update_outcome (BricksTick *tick)
{
  BricksState *state = tick->state;

  if (state->food_left == 0)
    {
      bricks_gather_prizes (tick);
      state->result = MEIRO_RESULT_CLEARED;
      meiro_events_add (tick->events, (MeiroEvent){ BRICKS_EVENT_CLEARED, .actor = MEIRO_NOBODY });
    }
  else if (state->n_balls == 0 && state->pause_ticks == 0)
    end_life (tick);
  else if (state->pause_ticks > 0 && --state->pause_ticks == 0)
    {
      begin_life (tick);
      meiro_events_add (tick->events, (MeiroEvent){ BRICKS_EVENT_RESUMED, .actor = MEIRO_NOBODY });
    }
}

static void
pull_balls (const BricksSetup *setup, BricksState *state)
{
  for (BricksBall *ball = state->balls; ball < state->balls + state->n_balls; ball++)
    if (ball->heading.y > 0 && ball->place.y < bricks_landing_y (setup))
      {
        BricksVector way = bricks_direction_of (
            bricks_between (ball->place, (BricksVector){ state->paddle.x, bricks_landing_y (setup) }));

        ball->heading =
            bricks_advance (ball->heading, way, BRICKS_UNIT / PULL_DIVISOR / 100 * state->twist.value);
      }
}

void
bricks_step (const BricksSetup *setup, BricksState *state, MeiroInput input, MeiroEvents *events)
{
  BricksTick tick = { setup, state, events };
  gboolean acts = (input.buttons & MEIRO_BUTTON_ACTION) != 0;

  if (state->result != MEIRO_RESULT_UNDECIDED)
    return;
  state->tick++;
  if (state->twist.is_present)
    meiro_twist_step (&state->twist, bricks_twist_dials.dials, acts);
  if (meiro_twist_turns (&state->twist, BRICKS_DIAL_PULL))
    pull_balls (setup, state);
  clamp_state (setup, state);
  bricks_count_down_bonuses (&tick);
  bricks_launch_balls (&tick, acts);
  bricks_move_paddle (&tick, input);
  bricks_spin_shapes (&tick);
  bricks_fly_balls (&tick);
  bricks_update_gun (&tick, acts);
  bricks_explode_lit_bombs (&tick);
  bricks_move_tokens (&tick);
  update_outcome (&tick);
}
