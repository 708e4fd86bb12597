#pragma once

#include "core/level/findings.h"

void maze_check (const MeiroLevel *level, GPtrArray *findings);
