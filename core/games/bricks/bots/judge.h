/* What the solver needs to know of Bricks. One of its moves lasts until something next comes down. */
#pragma once

#include "core/games/bricks/rules/state.h"

typedef struct BricksJudge BricksJudge;

BricksJudge *bricks_judge_new (const BricksSetup *setup, MeiroGoal goal);
void bricks_judge_free (BricksJudge *judge);

gboolean bricks_takes_input (const BricksState *state);
int bricks_judge_list_moves (BricksJudge *judge, const BricksState *state,
                             MeiroInput moves[MEIRO_MAX_LEGAL_INPUTS]);
MeiroProspect bricks_judge_weigh (const BricksJudge *judge, const BricksState *state);
