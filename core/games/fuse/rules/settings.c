#include "core/games/fuse/rules/settings.h"

#include "core/level/settings.h"

#include <glib/gi18n.h>

#define RULE(key, label, usual_, min_, max_)                                                                 \
  {                                                                                                          \
    MEIRO_GROUP_RULES, key, label, MEIRO_SETTING_NUMBER, .usual = (usual_), .min = (min_), .max = (max_),    \
                                                         .step = 1                                           \
  }

const MeiroSetting fuse_rule_settings[] = {
  [FUSE_RULE_LIVES] = RULE ("lives", N_ ("Lives"), 3, 1, 9),
  [FUSE_RULE_RISE] = RULE ("rise-turns", N_ ("Turns for the tide to rise"), 3, 1, 60),
  [FUSE_RULE_LEAD] = RULE ("lead", N_ ("Most rows ahead of the tide"), 12, 3, 16),
  [FUSE_RULE_TAIL] = RULE ("tail", N_ ("Length of the fuse, in cells"), 3, 1, FUSE_LONGEST_TAIL),
  [FUSE_RULE_SPREAD] = RULE ("spread-turns", N_ ("Turns for fire to spread"), 3, 1, 9),
  [FUSE_RULE_BURN] = RULE ("burn-turns", N_ ("Turns for debris to burn"), 4, 2, 15),
};

FuseRules
fuse_rules_for (const MeiroLevel *level)
{
  int set[FUSE_N_RULES];

  for (FuseRule rule = 0; rule < FUSE_N_RULES; rule++)
    set[rule] = meiro_settings_get (level, &fuse_rule_settings[rule]);
  return (FuseRules){
    .lives = set[FUSE_RULE_LIVES],
    .most_lives = 9,
    .rise_turns = set[FUSE_RULE_RISE],
    .lead = set[FUSE_RULE_LEAD],
    .tail = set[FUSE_RULE_TAIL],
    .spread_turns = set[FUSE_RULE_SPREAD],
    .burn_turns = MAX (set[FUSE_RULE_BURN], set[FUSE_RULE_SPREAD] + 1),
    .bomb_turns = 4,
    .blast_turns = 2,
    .blast_reach = 2,
    .ember_reach = 2,
    .moon_turns = 9,
    .dying_turns = 12,
    .ready_turns = 6,
    .move_points = 1,
    .fire_points = 10,
    .most_fire_factor = 8,
    .bonus_points = 500,
    .stage_points = 1000,
    .spare_row_points = 100,
  };
}
