/* Every number in the rules of Fuse. Times are turns, and distances are cells. */
#pragma once

#include "core/level/setting.h"

#define FUSE_LONGEST_TAIL 8

/* The rows that a bot can see. The last of them is the tide's. */
#define FUSE_ROWS_IN_VIEW 20

typedef enum
{
  FUSE_RULE_LIVES,
  FUSE_RULE_RISE,
  FUSE_RULE_LEAD,
  FUSE_RULE_TAIL,
  FUSE_RULE_SPREAD,
  FUSE_RULE_BURN,
  FUSE_N_RULES
} FuseRule;

extern const MeiroSetting fuse_rule_settings[FUSE_N_RULES];

typedef struct
{
  int lives, most_lives;
  int rise_turns;   /* For the tide to climb a row. */
  int lead;         /* The rocket is never more rows above the tide than this. */
  int tail;         /* The flame is where the rocket was this many turns ago. */
  int spread_turns; /* Until a fire lights its neighbours, */
  int burn_turns;   /* and until it is gone, which is always later. */
  int bomb_turns, blast_turns;
  int blast_reach; /* A blast also lights fuel one cell beyond this. */
  int ember_reach;
  int moon_turns;
  int dying_turns, ready_turns;

  int move_points;
  int fire_points, most_fire_factor;
  int bonus_points;
  int stage_points, spare_row_points;
} FuseRules;

FuseRules fuse_rules_for (const MeiroLevel *level);
