/* The check for a start at which a ghost catches the player whatever the input. */
#pragma once

#include "core/level/level.h"

/* The level must have no errors. */
void maze_check_start (const MeiroLevel *level, GPtrArray *findings);
