/* The checks for a maze that need no play. */
#pragma once

#include "core/level/findings.h"

void maze_check (const MeiroLevel *level, GPtrArray *findings);
