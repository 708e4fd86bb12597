/* The checks for a brick level. */
#pragma once

#include "core/level/level.h"

void bricks_check (const MeiroLevel *level, GPtrArray *findings);

void bricks_check_shapes (const MeiroLevel *level, GPtrArray *findings);
