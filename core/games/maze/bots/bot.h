/* The graded bots of the maze game. */
#pragma once

#include "core/games/maze/rules/state.h"

typedef struct MazeBot MazeBot;

MazeBot *maze_bot_new (const MazeSetup *setup, MeiroGrade grade);
void maze_bot_free (MazeBot *bot);

MeiroInput maze_bot_decide (MazeBot *bot, const MazeState *state, MeiroRandom *random);
