/* The graded bots of Fuse. */
#pragma once

#include "core/games/fuse/rules/state.h"

typedef struct FuseMind FuseMind;

FuseMind *fuse_mind_new (const FuseSetup *setup, MeiroGrade grade);
void fuse_mind_free (FuseMind *mind);

MeiroInput fuse_mind_decide (FuseMind *mind, const FuseState *state, MeiroRandom *random);
