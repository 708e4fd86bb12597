#pragma once

#include "core/level/level.h"

void bricks_check (const MeiroLevel *level, GPtrArray *findings);
