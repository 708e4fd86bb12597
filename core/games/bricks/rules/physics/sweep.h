/* Swept collision tests for a disc that moves along a segment.
 *
 * The disc's centre is a ray, tested against each obstacle grown by the radius: a side moves outward, and a
 * corner becomes a circle. A hit shortens the ray, so the nearest hit remains. A disc that rounding has left
 * slightly inside something hits at once if it is moving deeper, and is free to move out. */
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

/* Tests the half-plane behind a line. */
gboolean bricks_sweep_wall (BricksSweep *sweep, BricksVector on_line, BricksVector normal);
/* Tests both sides of the edge, and the corner at its start. */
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
