/* Carries a game in progress over into an edited level. */
#pragma once

#include "core/games/bricks/rules/state.h"

/* A cell that was not edited keeps its state. A ball that has no room goes back to the paddle. */
void bricks_carry_over (const BricksSetup *setup, BricksState *state, const BricksSetup *old_setup,
                        const BricksState *old_state, const MeiroAlignment *alignment);
