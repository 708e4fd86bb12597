/* What the solver needs to know of Bricks. One of its moves lasts until something next comes down. */
#pragma once

#include "core/games/bricks/rules/state.h"

typedef struct BricksHeuristic BricksHeuristic;

BricksHeuristic *bricks_heuristic_new (const BricksSetup *setup, MeiroGoal goal);
void bricks_heuristic_free (BricksHeuristic *heuristic);

gboolean bricks_takes_input (const BricksState *state);
int bricks_heuristic_list_moves (BricksHeuristic *heuristic, const BricksState *state,
                                 MeiroInput moves[MEIRO_MAX_LEGAL_INPUTS]);
MeiroEvaluation bricks_heuristic_evaluate (const BricksHeuristic *heuristic, const BricksState *state);
