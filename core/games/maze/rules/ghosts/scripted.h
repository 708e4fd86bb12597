/* Runs a ghost's script on the current state. */
#pragma once

#include "core/games/maze/rules/state.h"

/* The ghost must have a script. Returns FALSE if the script sets no target. */
gboolean maze_scripted_target (const MazeSetup *setup, MazeState *state, int index, MeiroPoint *target);
