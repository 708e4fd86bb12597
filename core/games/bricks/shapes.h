/* The obstacles of a brick level that are not bricks. A level stores their outlines in whole numbers, so
 * every machine plays them alike. */
#pragma once

#include "core/games/bricks/cells.h"

#define BRICKS_MAX_SHAPES 64
#define BRICKS_MAX_SHAPE_CORNERS 1024

/* An outline is finer than the field's units by this much. */
#define BRICKS_OUTLINE_STEPS 16

/* In degrees a second. */
#define BRICKS_MAX_SPIN 180

typedef struct
{
  MeiroPoint centre; /* In the field's units. It turns about this. */
  int angle;         /* At the start, in degrees clockwise. */
  int spin;          /* In degrees a second, clockwise. */
  /* Closed loops that do not cross, each a list of MeiroPoint from the centre, in outline steps. A place is
   * inside the shape when an odd number of them surround it. */
  GPtrArray *loops;
} BricksShape;

/* The BricksShape that a level holds, leaving out any that its checks find unreadable. */
GPtrArray *bricks_read_shapes (const MeiroLevel *level);

/* Stores one more in the level. */
void bricks_add_shape (MeiroLevel *level, const BricksShape *shape);
