/* Tells the solver how promising a maze game looks. */
#pragma once

#include "core/games/maze/rules/state.h"

typedef struct MazeHeuristic MazeHeuristic;

MazeHeuristic *maze_heuristic_new (const MazeSetup *setup, MeiroGoal goal);
void maze_heuristic_free (MazeHeuristic *heuristic);

MeiroEvaluation maze_heuristic_evaluate (MazeHeuristic *heuristic, const MazeState *state);
