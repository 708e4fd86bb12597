/* A Noughts level is a board, on which some marks may already stand. */
#pragma once

#include "core/level/settings.h"

#define NOUGHTS_MAX_SIDE 15
#define NOUGHTS_MAX_CELLS (NOUGHTS_MAX_SIDE * NOUGHTS_MAX_SIDE)

/* The first two are also the sides. */
typedef enum
{
  NOUGHTS_NOUGHT,
  NOUGHTS_CROSS,
  NOUGHTS_STONE,
  NOUGHTS_EMPTY,
  NOUGHTS_N_CELLS
} NoughtsCell;

typedef enum
{
  NOUGHTS_RULE_OPPONENT, /* 0 for a second person, and else a MeiroGrade. */
  NOUGHTS_RULE_OPPONENT_FIRST,
  NOUGHTS_RULE_WIDTH,
  NOUGHTS_RULE_HEIGHT,
  NOUGHTS_RULE_LINE,
  NOUGHTS_RULE_CROSS_FIRST,
  NOUGHTS_N_RULES
} NoughtsRule;

extern const MeiroLevelType noughts_level_type;
extern const MeiroSetting noughts_rule_settings[NOUGHTS_N_RULES];

static inline int
noughts_rule_value (const MeiroLevel *level, NoughtsRule rule)
{
  return meiro_settings_get (level, &noughts_level_type.rules[rule]);
}
