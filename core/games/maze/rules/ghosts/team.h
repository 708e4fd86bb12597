/* Ghosts that hunt as a team. */
#pragma once

#include "core/games/maze/rules/state.h"

/* The ghost must be hunting, and on the centre of a cell that leads to the player. */
MeiroDirection maze_team_steer (const MazeSetup *setup, MazeState *state, int index);

/* Call before the ghosts move. Returns a bit for each ghost that must wait on its centre. */
guint maze_team_synchronise (const MazeSetup *setup, MazeState *state);
