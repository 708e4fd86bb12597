#pragma once

#include "core/games/maze/rules/rules.h"

/* The arcade's four minds, as scripts. They are exact. */
extern const char *const maze_classic_scripts[MAZE_N_PERSONALITIES];
