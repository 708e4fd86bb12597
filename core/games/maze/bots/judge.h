/* Tells the solver how promising a maze game looks. */
#pragma once

#include "core/games/maze/rules/state.h"

typedef struct MazeJudge MazeJudge;

MazeJudge *maze_judge_new (const MazeSetup *setup, MeiroGoal goal);
void maze_judge_free (MazeJudge *judge);

MeiroProspect maze_judge_weigh (MazeJudge *judge, const MazeState *state);
