/* The graded bots, which play with a pointer. */
#pragma once

#include "core/games/bricks/rules/state.h"

typedef struct BricksBot BricksBot;

/* Freed with g_free(). */
BricksBot *bricks_bot_new (const BricksSetup *setup, MeiroGrade grade);
MeiroInput bricks_bot_decide (BricksBot *bot, const BricksState *state, MeiroRandom *random);
