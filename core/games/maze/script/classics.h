/* The arcade's four ghost personalities, as scripts that match them exactly. */
#pragma once

#include "core/games/maze/rules/settings.h"

extern const char *const maze_classic_scripts[MAZE_N_PERSONALITIES];
