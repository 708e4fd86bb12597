/* The obstacles of a brick level that are not bricks. */
#pragma once

#include "core/games/bricks/cells.h"
#include "core/level/shape.h"

G_STATIC_ASSERT (BRICKS_CELL_HEIGHT == MEIRO_SHAPE_UNITS);

/* The MeiroShape that a level holds, leaving out any that its checks find unreadable. Their loops are at the
 * size that they play at. */
GPtrArray *bricks_read_shapes (const MeiroLevel *level);
