/* The graded bots, which play with a pointer. */
#pragma once

#include "core/games/bricks/rules/state.h"

typedef struct BricksMind BricksMind;

/* Freed with g_free(). */
BricksMind *bricks_mind_new (const BricksSetup *setup, MeiroGrade grade);
MeiroInput bricks_mind_decide (BricksMind *mind, const BricksState *state, MeiroRandom *random);
