/* The cells of Bricks, and the bonus that each may hide.
 *
 * A level is the whole field, with walls at the left, right and top, and the paddle along the bottom. */
#pragma once

#include "core/level/level.h"

/* In the field's units. */
#define BRICKS_CELL_WIDTH 40
#define BRICKS_CELL_HEIGHT 20
#define BRICKS_BALL_RADIUS 6

/* The lowest rows belong to the paddle, and hold no brick or shape. */
#define BRICKS_PADDLE_ROWS 3

typedef enum
{
  BRICKS_RED, /* The eight colours take one hit. */
  BRICKS_ORANGE,
  BRICKS_YELLOW,
  BRICKS_GREEN,
  BRICKS_TEAL,
  BRICKS_BLUE,
  BRICKS_VIOLET,
  BRICKS_PINK,
  BRICKS_STONE_1, /* Numbered by hits left. */
  BRICKS_STONE_2,
  BRICKS_STONE_3,
  BRICKS_HIDDEN,    /* Invisible until it is hit, and then BRICKS_STONE_3. */
  BRICKS_HEALING_1, /* Numbered by hits left. Regains a hit every four seconds. */
  BRICKS_HEALING_2,
  BRICKS_HEALING_3,
  BRICKS_BOMB,   /* Destroys its neighbours. */
  BRICKS_SPROUT, /* Leaves new bricks round it. */
  BRICKS_WALL,   /* Never breaks. */
  BRICKS_IRON,   /* Only a fireball breaks it. */
  BRICKS_CHAOS,  /* Iron that sends the ball off at random. */
  BRICKS_EMPTY,
  BRICKS_N_CELLS
} BricksCell;

typedef enum
{
  BRICKS_NO_BONUS,
  BRICKS_BONUS_200,
  BRICKS_BONUS_500,
  BRICKS_BONUS_1000,
  BRICKS_BONUS_2000,
  BRICKS_BONUS_5000,
  BRICKS_BONUS_10000,
  BRICKS_BONUS_LONG,
  BRICKS_BONUS_SHORT,
  BRICKS_BONUS_LIFE,
  BRICKS_BONUS_BALL,
  BRICKS_BONUS_STICKY,
  BRICKS_BONUS_FIREBALL, /* Passes through bricks. */
  BRICKS_BONUS_FLOOR,
  BRICKS_BONUS_GUN,
  BRICKS_BONUS_FREEZE,
  BRICKS_BONUS_FAST,
  BRICKS_BONUS_SLOW,
  BRICKS_BONUS_BLAST,    /* The ball makes every brick a bomb. */
  BRICKS_BONUS_SURPRISE, /* Any of the others. */
  BRICKS_N_BONUSES
} BricksBonus;

extern const MeiroLevelType bricks_level_type;

/* Whether the brick must be broken to clear the level. */
static inline gboolean
bricks_is_breakable (MeiroCell cell)
{
  return cell < BRICKS_WALL;
}

/* Whether anything at all can break the cell, and so release a bonus. */
static inline gboolean
bricks_can_hold_bonus (MeiroCell cell)
{
  return cell != BRICKS_WALL && cell != BRICKS_EMPTY;
}

/* Its cells are BricksBonus. */
extern const MeiroLayer bricks_bonus_layer;

/* A BricksBonus for each cell, row by row. */
guint8 *bricks_read_bonuses (const MeiroLevel *level);
