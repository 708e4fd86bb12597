/* How well a stage is going, for the solver and the bots. */
#pragma once

#include "core/games/fuse/rules/state.h"

typedef struct FuseJudge FuseJudge;

/* A perfect game takes every bonus. The setup must outlive the judge. */
FuseJudge *fuse_judge_new (const FuseSetup *setup, MeiroGoal goal);
void fuse_judge_free (FuseJudge *judge);

/* Worth is in sixteenths of a turn. */
#define FUSE_WORTH_OF_A_TURN 16

MeiroProspect fuse_judge_weigh (FuseJudge *judge, const FuseState *state);
