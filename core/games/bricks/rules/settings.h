/* The settings of a brick level. */
#pragma once

#include "core/level/setting.h"

/* In the field's units. */
#define BRICKS_MIN_PADDLE_WIDTH 20
#define BRICKS_MAX_PADDLE_WIDTH 320

typedef enum
{
  BRICKS_BOOK_FESTIVAL,
  BRICKS_BOOK_CLASSIC,
  BRICKS_N_BOOKS
} BricksBook;

typedef enum
{
  BRICKS_RULE_BOOK,
  BRICKS_RULE_LIVES,
  BRICKS_RULE_BALL_SPEED,
  BRICKS_RULE_PADDLE_WIDTH,
  BRICKS_RULE_BONUSES,
  BRICKS_RULE_TWIST,
  BRICKS_N_RULES,
} BricksRule;

extern const MeiroSetting bricks_rule_settings[BRICKS_N_RULES];

int bricks_rule_value (const MeiroLevel *level, BricksRule rule);
