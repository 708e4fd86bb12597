#include "core/games/bricks/rules/carry-over.h"

#include "core/games/bricks/rules/tick/tick.h"

typedef struct
{
  const BricksSetup *setup, *old_setup;
  BricksState *state;
  const BricksState *old_state;
  const MeiroAlignment *alignment;
} Carry;

/* The new index of a cell, or -1 if the edit repainted or removed it. */
static int
follow_cell (const Carry *carry, int old_index)
{
  const MeiroLevel *level = carry->setup->level;
  MeiroPoint old_cell = meiro_level_point (carry->old_setup->level, old_index);
  MeiroPoint cell = meiro_alignment_follow (carry->alignment, old_cell);

  return meiro_alignment_keeps (carry->alignment, old_cell) && cell.y < level->height - BRICKS_PADDLE_ROWS
                 && meiro_level_has (level, cell, carry->old_setup->level->cells[old_index])
             ? meiro_level_index (level, cell)
             : -1;
}

static BricksVector
follow_place (const Carry *carry, BricksVector place)
{
  MeiroPoint cell = bricks_cell_at (carry->old_setup, place);
  BricksVector within = bricks_between (bricks_middle_of (cell), place);
  BricksVector middle = bricks_middle_of (meiro_alignment_follow (carry->alignment, cell));

  return (BricksVector){ middle.x + within.x, middle.y + within.y };
}

static void
carry_cells (const Carry *carry)
{
  const BricksSetup *setup = carry->setup;
  const BricksSetup *old_setup = carry->old_setup;
  guint8 *cells = bricks_state_cells (setup, carry->state);

  for (int old = 0; old < (int) meiro_level_area (old_setup->level); old++)
    {
      int index = follow_cell (carry, old);

      if (index < 0)
        continue;
      cells[index] = bricks_state_cells (old_setup, carry->old_state)[old];
      if (bricks_heals (cells[index]))
        bricks_state_dents (setup, carry->state)[setup->healer_indices[index]] =
            bricks_state_dents (old_setup, carry->old_state)[old_setup->healer_indices[old]];
    }
  carry->state->food_left = 0;
  for (gsize i = 0; i < meiro_level_area (setup->level); i++)
    carry->state->food_left += bricks_is_breakable (cells[i] & ~BRICKS_GROWN);
}

static void
carry_lit_bombs (const Carry *carry)
{
  BricksState *state = carry->state;

  state->n_lit = state->n_exploded = 0;
  for (int i = carry->old_state->n_exploded; i < carry->old_state->n_lit; i++)
    {
      BricksLitBomb bomb = carry->old_state->lit_bombs[i];

      bomb.cell = follow_cell (carry, bomb.cell);
      if (bomb.cell >= 0)
        state->lit_bombs[state->n_lit++] = bomb;
    }
}

static void
carry_shapes (const Carry *carry)
{
  for (int i = 0; i < carry->setup->n_obstacles; i++)
    {
      const BricksObstacle *obstacle = &carry->setup->obstacles[i];
      const BricksObstacle *old = &carry->old_setup->obstacles[i];

      if (i >= carry->old_setup->n_obstacles || obstacle->spin != old->spin
          || obstacle->first_angle != old->first_angle)
        carry->state->angles[i] = obstacle->first_angle;
    }
}

static void
move_with_cells (const Carry *carry)
{
  BricksState *state = carry->state;
  BricksPaddle *paddle = &state->paddle;
  int width = carry->setup->size.x;
  int x = follow_place (carry, (BricksVector){ paddle->x, 0 }).x;

  paddle->half_width = MIN (paddle->half_width, width / 3);
  paddle->x = CLAMP (x, paddle->half_width, width - paddle->half_width);
  for (BricksBall *ball = state->balls; ball < state->balls + state->n_balls; ball++)
    {
      ball->place = follow_place (carry, ball->place);
      for (int i = 0; i < BRICKS_N_TRAIL_POINTS; i++)
        ball->turns[i] = ball->place;
      if (bricks_ball_is_held (ball) || ball->place.y > bricks_landing_y (carry->setup))
        bricks_serve (&(BricksTick){ carry->setup, state }, ball);
    }
  for (int i = 0; i < state->n_tokens; i++)
    state->tokens[i].place = follow_place (carry, state->tokens[i].place);
  state->n_shots = 0;
  memset (state->traces, 0, sizeof state->traces);
}

void
bricks_carry_over (const BricksSetup *setup, BricksState *state, const BricksSetup *old_setup,
                   const BricksState *old_state, const MeiroAlignment *alignment)
{
  Carry carry = { setup, old_setup, state, old_state, alignment };
  BricksTuning fresh = state->tuning;

  *state = *old_state;
  if (setup->first_speed != old_setup->first_speed)
    state->tuning.ball_speed = fresh.ball_speed;
  if (setup->paddle_width != old_setup->paddle_width)
    state->tuning.paddle_width = fresh.paddle_width;

  carry_cells (&carry);
  carry_lit_bombs (&carry);
  carry_shapes (&carry);
  if (alignment->is_reshaped)
    move_with_cells (&carry);
  for (BricksBall *ball = state->balls; ball < state->balls + state->n_balls; ball++)
    if (!bricks_field_has_room (setup, state, ball->place))
      bricks_serve (&(BricksTick){ setup, state }, ball);
}
