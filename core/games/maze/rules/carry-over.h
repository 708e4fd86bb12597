/* Takes a game in progress over into a changed maze. */
#pragma once

#include "core/games/maze/rules/state.h"

/* `state` has just been started. Whatever still fits is kept to the pixel, and the rest moves as little as it
 * can. */
void maze_carry_over (const MazeSetup *setup, MazeState *state, const MazeSetup *old_setup,
                      const MazeState *old, const MeiroAlignment *alignment);
