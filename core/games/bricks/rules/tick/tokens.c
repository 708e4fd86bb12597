/* Bonuses: how they fall, and what each does. */
#include "core/games/bricks/rules/tick/tick.h"

#define SECONDS(count) ((count) *G_USEC_PER_SEC / MEIRO_TICK_MICROSECONDS)

/* A bonus changes the paddle's width by one step, within these limits. */
#define WIDTH_STEP (20 * BRICKS_ONE)
#define SHORTEST (40 * BRICKS_ONE)
#define LONGEST (160 * BRICKS_ONE)

static const int durations[BRICKS_N_BONUSES] = {
  [BRICKS_BONUS_STICKY] = SECONDS (20), [BRICKS_BONUS_FIREBALL] = SECONDS (5),
  [BRICKS_BONUS_FLOOR] = SECONDS (10),  [BRICKS_BONUS_GUN] = SECONDS (5),
  [BRICKS_BONUS_FREEZE] = SECONDS (1),  [BRICKS_BONUS_FAST] = SECONDS (10),
  [BRICKS_BONUS_SLOW] = SECONDS (20),   [BRICKS_BONUS_BLAST] = SECONDS (10),
};

static void
add_ball (BricksTick *tick)
{
  if (tick->state->n_balls == BRICKS_MAX_BALLS)
    return;

  BricksBall *ball = &tick->state->balls[tick->state->n_balls++];

  bricks_serve (tick, ball);
  ball->hold_ticks = 1;
}

static void
apply_bonus (BricksTick *tick, BricksBonus bonus)
{
  BricksState *state = tick->state;
  int width = state->tuning.paddle_width;

  state->bonus_ticks[bonus] = durations[bonus];
  switch (bonus)
    {
    case BRICKS_BONUS_LONG:
      state->tuning.paddle_width = MAX (width, MIN (width + WIDTH_STEP, LONGEST));
      break;
    case BRICKS_BONUS_SHORT:
      state->tuning.paddle_width = MIN (width, MAX (width - WIDTH_STEP, SHORTEST));
      break;
    case BRICKS_BONUS_LIFE:
      state->lives = MIN (state->lives + 1, MEIRO_MAX_LIVES);
      break;
    case BRICKS_BONUS_BALL:
      add_ball (tick);
      break;
    case BRICKS_BONUS_FAST:
      state->bonus_ticks[BRICKS_BONUS_SLOW] = 0;
      break;
    case BRICKS_BONUS_SLOW:
      state->bonus_ticks[BRICKS_BONUS_FAST] = 0;
      break;
    default:
      break;
    }
}

static void
catch_token (BricksTick *tick, BricksToken token)
{
  BricksBonus bonus = token.bonus;

  if (bonus == BRICKS_BONUS_SURPRISE)
    bonus = BRICKS_BONUS_200 + meiro_random_below (&tick->state->random, BRICKS_BONUS_SURPRISE - 1);
  bricks_award (tick, BRICKS_EVENT_BONUS_CAUGHT, token.place, bonus, bricks_prize_of (bonus));
  bricks_leave_trace (tick, BRICKS_EVENT_BONUS_CAUGHT, token.place, bonus);
  apply_bonus (tick, bonus);
}

static void
miss_token (BricksTick *tick, BricksToken token)
{
  tick->state->n_prizes_missed += bricks_prize_of (token.bonus) > 0;
  bricks_award (tick, BRICKS_EVENT_BONUS_GONE, token.place, token.bonus, 0);
}

void
bricks_drop_token (BricksTick *tick, MeiroPoint cell, BricksBonus bonus)
{
  BricksState *state = tick->state;
  BricksToken token = { bricks_middle_of (cell), bonus };

  bricks_award (tick, BRICKS_EVENT_BONUS_SHOWN, token.place, bonus, 0);
  if (state->n_tokens < BRICKS_MAX_TOKENS)
    state->tokens[state->n_tokens++] = token;
  else
    miss_token (tick, token);
}

void
bricks_move_tokens (BricksTick *tick)
{
  const BricksSetup *setup = tick->setup;
  BricksState *state = tick->state;
  int n_falling = 0;

  for (int i = 0; i < state->n_tokens; i++)
    {
      BricksToken token = state->tokens[i];

      token.place.y += BRICKS_TOKEN_SPEED;
      if (ABS (token.place.y - setup->paddle_y) < BRICKS_TOKEN_HALF_HEIGHT + BRICKS_PADDLE_RADIUS
          && ABS (token.place.x - state->paddle.x) < BRICKS_TOKEN_HALF_WIDTH + state->paddle.half_width)
        catch_token (tick, token);
      else if (token.place.y > setup->size.y + BRICKS_TOKEN_HALF_HEIGHT)
        miss_token (tick, token);
      else
        state->tokens[n_falling++] = token;
    }
  if (n_falling < state->n_tokens)
    state->arrival_tick = state->tick;
  state->n_tokens = n_falling;
}

/* Awards the point bonuses that are still falling when the last brick breaks. */
void
bricks_gather_prizes (BricksTick *tick)
{
  BricksState *state = tick->state;

  for (int i = 0; i < state->n_tokens; i++)
    if (bricks_prize_of (state->tokens[i].bonus) > 0)
      catch_token (tick, state->tokens[i]);
  state->n_tokens = 0;
}

void
bricks_count_down_bonuses (BricksTick *tick)
{
  for (int bonus = 0; bonus < BRICKS_N_BONUSES; bonus++)
    if (bricks_state_has (tick->state, bonus) && --tick->state->bonus_ticks[bonus] == 0)
      meiro_events_add (tick->events, (MeiroEvent){ BRICKS_EVENT_BONUS_ENDED, .actor = bonus });
}
