/* What another program's file holds that Meiro does not play by, and carries so that an export has it again:
 *
 *   [Imported]
 *   ghost-2=18,1
 *   level-number=3
 */
#pragma once

#include "core/level/level.h"

#define MEIRO_GROUP_IMPORTED "Imported"
#define MAZE_LEVEL_NUMBER_KEY "level-number"
#define MAZE_MOST_GHOST_NUMBERS 4

/* A layer whose cell is the number of the ghost that starts there, or 0. */
extern const MeiroLayer maze_ghost_numbers;
