/* The parts of a tick. step.c calls them in an order on which every recorded game depends. */
#pragma once

#include "core/games/bricks/rules/physics/field.h"

typedef struct
{
  const BricksSetup *setup;
  BricksState *state;
  MeiroEvents *events;
  gboolean has_bounced; /* A ball that rattles in a corner is reported once. */
} BricksTick;

typedef enum
{
  BRICKS_BLOW_PLAIN,
  BRICKS_BLOW_BLAST, /* Destroys any breakable brick. */
  BRICKS_BLOW_FIRE,  /* Breaks iron too. */
} BricksBlow;

/* Reports the event, and adds its points to the score. `bonus` may be MEIRO_NOBODY. */
static inline void
bricks_award (BricksTick *tick, BricksEvent kind, BricksVector place, int bonus, int points)
{
  tick->state->score = MIN (tick->state->score + points, MEIRO_MAX_START_SCORE);
  meiro_events_add (tick->events,
                    (MeiroEvent){ kind, TRUE, bricks_cell_at (tick->setup, place), bonus, points });
}

static inline void
bricks_report (BricksTick *tick, BricksEvent kind, BricksVector place)
{
  bricks_award (tick, kind, place, MEIRO_NOBODY, 0);
}

static inline void
bricks_leave_trace (BricksTick *tick, BricksEvent kind, BricksVector place, int subject)
{
  BricksState *state = tick->state;

  state->traces[state->next_trace] = (BricksTrace){ place, state->tick, (gint16) kind, (gint16) subject };
  state->next_trace = (state->next_trace + 1) % BRICKS_N_TRACES;
}

static inline void
bricks_note_turn (BricksBall *ball)
{
  memmove (ball->turns + 1, ball->turns, (BRICKS_N_TRAIL_POINTS - 1) * sizeof *ball->turns);
  ball->turns[0] = ball->place;
}

/* paddle.c */
void bricks_move_paddle (BricksTick *tick, MeiroInput input);
/* Puts a ball on the paddle, ready for launch. */
void bricks_serve (BricksTick *tick, BricksBall *ball);
void bricks_launch_balls (BricksTick *tick, gboolean is_pressed);
/* `normal` points from the paddle to the ball. */
void bricks_meet_paddle (BricksTick *tick, BricksBall *ball, BricksVector normal);

/* ball.c */
void bricks_fly_balls (BricksTick *tick);
/* Sends the ball off a surface along `heading`, adjusted to keep it out of loops. */
void bricks_deflect (BricksTick *tick, BricksBall *ball, BricksVector heading, BricksVector normal);
void bricks_report_bounce (BricksTick *tick, const BricksBall *ball, BricksVector normal);
void bricks_speed_up (BricksTick *tick, int speed);

/* spin.c */
void bricks_spin_shapes (BricksTick *tick);
/* The heading of a ball after it meets a shape, whose surface may be moving. */
BricksVector bricks_heading_off_shape (const BricksTick *tick, const BricksBall *ball, int shape,
                                       BricksVector normal);

/* damage.c. Returns whether the brick broke. */
gboolean bricks_strike (BricksTick *tick, MeiroPoint cell, BricksBlow blow);
void bricks_explode (BricksTick *tick, MeiroPoint middle);
void bricks_explode_lit_bombs (BricksTick *tick);

/* tokens.c */
void bricks_drop_token (BricksTick *tick, MeiroPoint cell, BricksBonus bonus);
void bricks_move_tokens (BricksTick *tick);
void bricks_gather_prizes (BricksTick *tick);
void bricks_count_down_bonuses (BricksTick *tick);

/* gun.c */
void bricks_update_gun (BricksTick *tick, gboolean is_pressed);
