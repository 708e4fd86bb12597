/* Starts a maze game, and advances it by one tick. */
#pragma once

#include "core/games/maze/rules/state.h"

void maze_start (const MazeSetup *setup, MazeState *state);
void maze_step (const MazeSetup *setup, MazeState *state, MeiroInput input, MeiroEvents *events);
