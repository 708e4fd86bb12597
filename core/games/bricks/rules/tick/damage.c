/* What a hit does to each kind of brick. */
#include "core/games/bricks/rules/tick/tick.h"

#define BRICK_POINTS 100
#define DENT_POINTS 10
#define IRON_POINTS 1000

#define SPEED_PER_BRICK (BRICKS_ONE / 64)
#define CLASSIC_SPEED_PER_BRICK (BRICKS_ONE / 2)

#define BOMB_DELAY_TICKS 9

/* Per tick. The rest wait, so that a field full of bombs costs no more than a few. */
#define MAX_EXPLOSIONS 4

#define N_COLOURS (BRICKS_PINK + 1)

static const MeiroPoint neighbours[] = { { -1, -1 }, { 0, -1 }, { 1, -1 }, { -1, 0 },
                                         { 1, 0 },   { -1, 1 }, { 0, 1 },  { 1, 1 } };

/* The cell that is left after one plain hit. */
static MeiroCell
weaken (MeiroCell kind)
{
  if (kind == BRICKS_HIDDEN)
    return BRICKS_STONE_3;
  if (kind == BRICKS_STONE_2 || kind == BRICKS_STONE_3 || kind == BRICKS_HEALING_2
      || kind == BRICKS_HEALING_3)
    return kind - 1;
  return BRICKS_EMPTY;
}

static gboolean
may_grow_on (const BricksTick *tick, MeiroPoint cell)
{
  const BricksSetup *setup = tick->setup;
  const BricksState *state = tick->state;
  MeiroRect ground = { 0, 0, setup->level->width, setup->level->height - BRICKS_PADDLE_ROWS };
  BricksBox box = bricks_box_of (cell);
  BricksBox margin = bricks_box_round ((BricksVector){ box.left, box.top },
                                       (BricksVector){ box.right, box.bottom }, 2 * BRICKS_RADIUS);

  if (!meiro_rect_contains (ground, cell) || bricks_state_get (setup, state, cell) != BRICKS_EMPTY)
    return FALSE;
  for (int i = 0; i < state->n_balls; i++)
    if (bricks_box_is_within (box, state->balls[i].place, BRICKS_RADIUS + BRICKS_ONE))
      return FALSE;
  for (int i = 0; i < setup->n_obstacles; i++)
    if (bricks_boxes_meet (margin, setup->obstacles[i].bounds))
      return FALSE;
  return TRUE;
}

static void
sprout (BricksTick *tick, MeiroPoint middle)
{
  BricksState *state = tick->state;

  bricks_report (tick, BRICKS_EVENT_SPROUT, bricks_middle_of (middle));
  for (gsize i = 0; i < G_N_ELEMENTS (neighbours); i++)
    {
      MeiroPoint cell = { middle.x + neighbours[i].x, middle.y + neighbours[i].y };

      if (!may_grow_on (tick, cell))
        continue;
      bricks_state_cells (tick->setup, state)[meiro_level_index (tick->setup->level, cell)] =
          BRICKS_GROWN | meiro_random_below (&state->random, N_COLOURS);
      state->food_left++;
      bricks_leave_trace (tick, BRICKS_EVENT_SPROUT, bricks_middle_of (cell), 0);
    }
}

static void
shatter (BricksTick *tick, MeiroPoint cell, MeiroCell kind)
{
  const BricksSetup *setup = tick->setup;
  BricksState *state = tick->state;
  int index = meiro_level_index (setup->level, cell);
  guint8 *stored = &bricks_state_cells (setup, state)[index];
  BricksBonus bonus = *stored & BRICKS_GROWN ? BRICKS_NO_BONUS : setup->bonuses[index];
  gboolean is_food = bricks_is_breakable (kind);

  *stored = BRICKS_EMPTY;
  state->food_left -= is_food;
  state->n_broken += is_food;
  bricks_award (tick, is_food ? BRICKS_EVENT_BRICK : BRICKS_EVENT_IRON, bricks_middle_of (cell), MEIRO_NOBODY,
                is_food ? BRICK_POINTS : IRON_POINTS);
  bricks_leave_trace (tick, BRICKS_EVENT_BRICK, bricks_middle_of (cell), kind);
  bricks_speed_up (tick, setup->book == BRICKS_BOOK_CLASSIC ? CLASSIC_SPEED_PER_BRICK : SPEED_PER_BRICK);

  if (bonus != BRICKS_NO_BONUS)
    bricks_drop_token (tick, cell, bonus);
  if (kind == BRICKS_BOMB)
    state->lit_bombs[state->n_lit++] = (BricksLitBomb){ index, state->tick + BOMB_DELAY_TICKS };
  if (kind == BRICKS_SPROUT)
    sprout (tick, cell);
}

static void
dent (BricksTick *tick, MeiroPoint cell, MeiroCell left)
{
  const BricksSetup *setup = tick->setup;
  BricksState *state = tick->state;
  int index = meiro_level_index (setup->level, cell);

  bricks_state_cells (setup, state)[index] = left;
  if (bricks_heals (left))
    bricks_state_dents (setup, state)[setup->healer_indices[index]] = state->tick;
  state->n_dents++;
  bricks_award (tick, BRICKS_EVENT_DENT, bricks_middle_of (cell), MEIRO_NOBODY, DENT_POINTS);
  bricks_leave_trace (tick, BRICKS_EVENT_DENT, bricks_middle_of (cell), left);
}

gboolean
bricks_strike (BricksTick *tick, MeiroPoint cell, BricksBlow blow)
{
  MeiroCell kind = bricks_state_get (tick->setup, tick->state, cell);
  gboolean melts = blow == BRICKS_BLOW_FIRE && (kind == BRICKS_IRON || kind == BRICKS_CHAOS);

  if (!bricks_is_breakable (kind) && !melts)
    return FALSE;
  if (blow == BRICKS_BLOW_PLAIN && weaken (kind) != BRICKS_EMPTY)
    {
      dent (tick, cell, weaken (kind));
      return FALSE;
    }
  shatter (tick, cell, kind);
  return TRUE;
}

void
bricks_explode (BricksTick *tick, MeiroPoint middle)
{
  bricks_report (tick, BRICKS_EVENT_EXPLOSION, bricks_middle_of (middle));
  for (gsize i = 0; i < G_N_ELEMENTS (neighbours); i++)
    {
      MeiroPoint cell = { middle.x + neighbours[i].x, middle.y + neighbours[i].y };

      if (meiro_level_contains (tick->setup->level, cell))
        bricks_strike (tick, cell, BRICKS_BLOW_BLAST);
    }
  bricks_leave_trace (tick, BRICKS_EVENT_EXPLOSION, bricks_middle_of (middle), 0);
}

void
bricks_explode_lit_bombs (BricksTick *tick)
{
  BricksState *state = tick->state;

  for (int i = 0; i < MAX_EXPLOSIONS && state->n_exploded < state->n_lit
                  && state->lit_bombs[state->n_exploded].tick <= state->tick;
       i++)
    bricks_explode (tick, meiro_level_point (tick->setup->level, state->lit_bombs[state->n_exploded++].cell));
}
