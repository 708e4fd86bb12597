#pragma once

#include "core/level/level.h"

void bricks_check (const MeiroLevel *level, GPtrArray *findings);

/* The part of that which concerns shapes. */
void bricks_check_shapes (const MeiroLevel *level, GPtrArray *findings);
