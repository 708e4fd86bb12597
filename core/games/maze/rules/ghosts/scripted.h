/* Shows a ghost's script the game, and runs it. */
#pragma once

#include "core/games/maze/rules/state.h"

/* For a ghost that has a script. FALSE when that sets no target. */
gboolean maze_scripted_target (const MazeSetup *setup, MazeState *state, int index, MeiroPoint *target);
