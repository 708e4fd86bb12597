/* The graded bots of the maze game. */
#pragma once

#include "core/games/maze/rules/state.h"

typedef struct MazeMind MazeMind;

MazeMind *maze_mind_new (const MazeSetup *setup, MeiroGrade grade);
void maze_mind_free (MazeMind *mind);

MeiroInput maze_mind_decide (MazeMind *mind, const MazeState *state, MeiroRandom *random);
