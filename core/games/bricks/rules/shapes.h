/* The obstacles of a brick level that are not bricks. */
#pragma once

#include "core/games/bricks/cells.h"
#include "core/level/shape.h"

G_STATIC_ASSERT (BRICKS_CELL_HEIGHT == MEIRO_SHAPE_UNITS);

/* The level's MeiroShapes, with their loops scaled to playing size. Unreadable shapes are left out. */
GPtrArray *bricks_read_shapes (const MeiroLevel *level);
