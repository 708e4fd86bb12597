#pragma once

#include "core/games/maze/rules/settings.h"

/* The arcade's four minds, as scripts. They are exact. */
extern const char *const maze_classic_scripts[MAZE_N_PERSONALITIES];
