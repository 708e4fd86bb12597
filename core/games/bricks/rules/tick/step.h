/* Starts a game of Bricks, and advances it by one tick. */
#pragma once

#include "core/games/bricks/rules/state.h"

void bricks_start (const BricksSetup *setup, BricksState *state);
void bricks_step (const BricksSetup *setup, BricksState *state, MeiroInput input, MeiroEvents *events);
