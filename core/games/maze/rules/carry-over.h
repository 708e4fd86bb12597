/* Carries a game in progress over into an edited maze. */
#pragma once

#include "core/games/maze/rules/state.h"

/* `state` must be freshly started. What still fits is kept exactly, and the rest is moved minimally. */
void maze_carry_over (const MazeSetup *setup, MazeState *state, const MazeSetup *old_setup,
                      const MazeState *old, const MeiroAlignment *alignment);
