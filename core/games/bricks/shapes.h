/* The obstacles of a brick level that are not bricks. */
#pragma once

#include "core/games/bricks/cells.h"
#include "core/level/shape.h"

G_STATIC_ASSERT (BRICKS_CELL_HEIGHT == MEIRO_SHAPE_UNITS);

#define BRICKS_MAX_SHAPES MEIRO_MAX_SHAPES
#define BRICKS_MAX_SHAPE_CORNERS MEIRO_MAX_SHAPE_CORNERS
#define BRICKS_OUTLINE_STEPS MEIRO_OUTLINE_STEPS
#define BRICKS_MAX_SPIN MEIRO_MAX_SPIN

typedef MeiroShape BricksShape;

/* The BricksShape that a level holds, leaving out any that its checks find unreadable. Their loops are at the
 * size that they play at. */
GPtrArray *bricks_read_shapes (const MeiroLevel *level);

/* Stores one more in the level. */
void bricks_add_shape (MeiroLevel *level, const BricksShape *shape);
