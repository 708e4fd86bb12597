/* Ghosts that hunt as a team. */
#pragma once

#include "core/games/maze/rules/state.h"

/* For a hunting ghost on the centre of a cell that leads to the player. */
MeiroDirection maze_team_steer (const MazeSetup *setup, MazeState *state, int index);

/* Before anyone moves. Returns a bit for each ghost that must wait on its centre. */
guint maze_team_fall_in (const MazeSetup *setup, MazeState *state);
