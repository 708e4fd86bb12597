/* The maze, for a program that plays it a cell at a time. */
#pragma once

#include "core/engine/game-rules.h"

extern const MeiroCellSteps maze_cell_steps;
