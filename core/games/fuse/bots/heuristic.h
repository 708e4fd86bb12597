/* How well a stage is going, for the solver and the bots. */
#pragma once

#include "core/games/fuse/rules/state.h"

typedef struct FuseHeuristic FuseHeuristic;

/* A perfect game takes every bonus. The setup must outlive the judge. */
FuseHeuristic *fuse_heuristic_new (const FuseSetup *setup, MeiroGoal goal);
void fuse_heuristic_free (FuseHeuristic *heuristic);

/* Worth is in sixteenths of a turn. */
#define FUSE_VALUE_OF_A_TURN 16

MeiroEvaluation fuse_heuristic_evaluate (FuseHeuristic *heuristic, const FuseState *state);
