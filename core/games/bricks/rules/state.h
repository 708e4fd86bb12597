/* The state of a game of Bricks. Places, distances and speeds are in the units of fixed-point.h. */
#pragma once

#include "core/games/bricks/rules/dials.h"
#include "core/games/bricks/rules/setup.h"

#define BRICKS_MAX_BALLS 8
#define BRICKS_MAX_TOKENS 32
#define BRICKS_MAX_SHOTS 8
#define BRICKS_N_TRACES 32
#define BRICKS_N_TRAIL_POINTS 4

#define BRICKS_TOKEN_SPEED (5 * BRICKS_ONE / 2)
#define BRICKS_TOKEN_HALF_WIDTH (14 * BRICKS_ONE)
#define BRICKS_TOKEN_HALF_HEIGHT (8 * BRICKS_ONE)
#define BRICKS_SHOT_SPEED (10 * BRICKS_ONE)

#define BRICKS_HEALING_TICKS 242

/* A flag on a cell of the state: a sprout grew this brick, so it hides no bonus. */
#define BRICKS_GROWN 0x80

typedef enum
{
  BRICKS_EVENT_LAUNCH,
  BRICKS_EVENT_PADDLE,
  BRICKS_EVENT_BOUNCE,
  BRICKS_EVENT_DENT,
  BRICKS_EVENT_BRICK,
  BRICKS_EVENT_IRON,
  BRICKS_EVENT_EXPLOSION,
  BRICKS_EVENT_SPROUT,
  BRICKS_EVENT_BONUS_SHOWN,
  BRICKS_EVENT_BONUS_CAUGHT,
  BRICKS_EVENT_BONUS_GONE,
  BRICKS_EVENT_BONUS_ENDED,
  BRICKS_EVENT_SHOT,
  BRICKS_EVENT_RECALL,
  BRICKS_EVENT_BALL_LOST,
  BRICKS_EVENT_DEATH,
  BRICKS_EVENT_RESUMED,
  BRICKS_EVENT_CLEARED,
  BRICKS_N_EVENTS
} BricksEvent;

/* These may be set to any value between steps. Each step clamps them first. */
typedef struct
{
  gint32 ball_speed;   /* Before bonuses. From BRICKS_MIN_SPEED to BRICKS_MAX_SPEED. */
  gint32 paddle_speed; /* With keys, in the same range. A pointer's speed is a multiple of it. */
  gint32 paddle_width; /* In the setting's range. The paddle grows to it when no ball is in the way. */
} BricksTuning;

typedef struct
{
  gint32 x;
  gint32 half_width;
  gint32 run; /* Ticks that a key has been held; negative for left. */
  gint32 reload_ticks;
} BricksPaddle;

typedef struct
{
  BricksVector place;
  BricksVector heading;                      /* May be set to any value. Only its direction counts. */
  gint32 hold_ticks;                         /* Until it leaves the paddle by itself; 0 in flight. */
  gint32 hold_offset;                        /* From the paddle's middle. */
  gint32 idle_bounces;                       /* Since it broke a brick. */
  gint32 idle_ticks;                         /* Since it broke a brick or met the paddle. */
  BricksVector turns[BRICKS_N_TRAIL_POINTS]; /* Where it last bounced, latest first, for its trail. */
} BricksBall;

/* A falling bonus. */
typedef struct
{
  BricksVector place;
  gint32 bonus;
} BricksToken;

/* A recent event, stored so that its particles depend only on the state. No rule reads it. */
typedef struct
{
  BricksVector place;
  gint32 tick; /* 0 for none. */
  gint16 event;
  gint16 subject; /* The cell or the bonus. */
} BricksTrace;

/* A bomb that has been hit. */
typedef struct
{
  gint32 cell;
  gint32 tick; /* At which it goes off. */
} BricksLitBomb;

typedef struct
{
  MeiroRandom random;
  gint32 result;
  gint32 tick;
  gint32 score, lives, deaths;
  gint32 food_left;
  gint32 pause_ticks; /* After a life is lost. */

  /* For the solver. */
  gint32 n_broken, n_dents;
  gint32 n_prizes_missed;
  gint32 arrival_tick; /* When a ball or a bonus last came down to the paddle, or past it. */

  MeiroTwist twist;
  BricksTuning tuning;
  BricksPaddle paddle;
  gint32 bonus_ticks[BRICKS_N_BONUSES]; /* Ticks left of each bonus. */
  gint32 angles[MEIRO_MAX_SHAPES];

  gint32 n_balls, n_tokens, n_shots;
  BricksBall balls[BRICKS_MAX_BALLS]; /* With none in play, the first stays where it was lost. */
  BricksToken tokens[BRICKS_MAX_TOKENS];
  BricksVector shots[BRICKS_MAX_SHOTS];

  gint32 next_trace;
  BricksTrace traces[BRICKS_N_TRACES];

  gint32 n_lit, n_exploded;
  /* A slot for each bomb, filled in the order that they are lit. After these come the tick at which each
   * healing brick was last dented (or 0), and then the cells. */
  BricksLitBomb lit_bombs[];
} BricksState;

static inline gsize
bricks_state_size (const BricksSetup *setup)
{
  return sizeof (BricksState) + setup->n_bombs * sizeof (BricksLitBomb) + setup->n_healers * sizeof (gint32)
         + meiro_level_area (setup->level);
}

static inline gint32 *
bricks_state_dents (const BricksSetup *setup, const BricksState *state)
{
  return (gint32 *) (state->lit_bombs + setup->n_bombs);
}

static inline guint8 *
bricks_state_cells (const BricksSetup *setup, const BricksState *state)
{
  return (guint8 *) (bricks_state_dents (setup, state) + setup->n_healers);
}

/* Healing is computed on reading, so that a tick's cost does not depend on the number of healing bricks. */
static inline MeiroCell
bricks_state_get (const BricksSetup *setup, const BricksState *state, MeiroPoint cell)
{
  int index = meiro_level_index (setup->level, cell);
  MeiroCell kind = bricks_state_cells (setup, state)[index] & ~BRICKS_GROWN;
  int dented = bricks_heals (kind) ? bricks_state_dents (setup, state)[setup->healer_indices[index]] : 0;

  return dented > 0 ? MIN (kind + (state->tick - dented) / BRICKS_HEALING_TICKS, BRICKS_HEALING_3) : kind;
}

static inline gboolean
bricks_state_has (const BricksState *state, BricksBonus bonus)
{
  return state->bonus_ticks[bonus] > 0;
}

static inline gboolean
bricks_ball_is_held (const BricksBall *ball)
{
  return ball->hold_ticks > 0;
}

/* The speed of the balls, per tick. */
static inline int
bricks_state_speed (const BricksState *state)
{
  int speed = CLAMP (meiro_twist_scale (&state->twist, BRICKS_DIAL_BALL_SPEED, state->tuning.ball_speed),
                     BRICKS_MIN_SPEED, BRICKS_MAX_SPEED);

  if (bricks_state_has (state, BRICKS_BONUS_FAST))
    return MIN (speed * 7 / 5, BRICKS_MAX_SPEED);
  return bricks_state_has (state, BRICKS_BONUS_SLOW) ? MAX (speed * 2 / 3, BRICKS_MIN_SPEED) : speed;
}

/* The points that a bonus gives, or 0. */
static inline int
bricks_prize_of (BricksBonus bonus)
{
  static const int prizes[BRICKS_N_BONUSES] = { [BRICKS_BONUS_200] = 200, 500, 1000, 2000, 5000, 10000 };

  return prizes[bonus];
}

static inline gboolean
bricks_is_harmful (BricksBonus bonus)
{
  return bonus == BRICKS_BONUS_SHORT || bonus == BRICKS_BONUS_FREEZE || bonus == BRICKS_BONUS_FAST;
}
