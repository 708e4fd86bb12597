/* A disc that moves along a segment until it touches something.
 *
 * Its centre is a ray, tested against each thing grown by the radius: a side moves outward, and a corner
 * becomes a circle. A hit shortens the ray, so after any number of tests the nearest remains. A disc that
 * rounding has left a hair inside something hits it at once if it is going deeper, and is free to leave. */
#pragma once

#include "core/games/bricks/rules/physics/fixed-point.h"

typedef struct
{
  BricksVector from;
  BricksVector heading;
  int radius;
  int reach;
  BricksVector normal; /* Of the nearest hit, pointing at the disc. */
} BricksSweep;

typedef struct
{
  BricksVector start;
  BricksVector direction;
  int length;
} BricksEdge;

/* Each returns whether it found a nearer hit. */

/* All that lies behind a line. */
gboolean bricks_sweep_wall (BricksSweep *sweep, BricksVector on_line, BricksVector normal);
/* Either side, and the corner at its start. */
gboolean bricks_sweep_edge (BricksSweep *sweep, const BricksEdge *edge);
gboolean bricks_sweep_box (BricksSweep *sweep, BricksBox box);

gboolean bricks_edge_is_within (const BricksEdge *edge, BricksVector place, int distance);
gboolean bricks_box_is_within (BricksBox box, BricksVector place, int distance);

static inline BricksVector
bricks_sweep_end (const BricksSweep *sweep)
{
  return bricks_advance (sweep->from, sweep->heading, sweep->reach);
}

static inline BricksBox
bricks_sweep_bounds (const BricksSweep *sweep)
{
  return bricks_box_round (sweep->from, bricks_sweep_end (sweep), sweep->radius);
}
