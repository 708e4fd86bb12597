/* A shape prepared for collision tests. Its edges never move: the ball is rotated into the shape's frame. */
#pragma once

#include "core/games/bricks/rules/physics/sweep.h"
#include "core/games/bricks/rules/shapes.h"

typedef struct
{
  BricksVector centre;
  int first_angle;
  int spin;         /* Per tick. */
  BricksBox bounds; /* Covers every angle that it can have, in field coordinates. */
  int n_edges;
  BricksEdge *edges;
  BricksBox *runs; /* A bounding box for each run of a few edges, so that most can be skipped. */
} BricksObstacle;

void bricks_obstacle_init (BricksObstacle *obstacle, const MeiroShape *shape);
void bricks_obstacle_clear (BricksObstacle *obstacle);

/* These two work in the obstacle's frame. */
gboolean bricks_obstacle_sweep (const BricksObstacle *obstacle, BricksSweep *sweep);
/* Whether `place` is inside the obstacle, or less than `distance` from its outline. */
gboolean bricks_obstacle_is_within (const BricksObstacle *obstacle, BricksVector place, int distance);

/* Corners lie on whole outline steps, so rounding to one gives exactly the start of the next edge. */
static inline BricksVector
bricks_edge_end (const BricksEdge *edge)
{
  const int step = BRICKS_ONE / MEIRO_OUTLINE_STEPS;
  BricksVector end = bricks_advance (edge->start, edge->direction, edge->length);

  return (BricksVector){ (end.x + step / 2) & -step, (end.y + step / 2) & -step };
}

static inline BricksVector
bricks_obstacle_to_local (const BricksObstacle *obstacle, BricksVector rotation, BricksVector place)
{
  return bricks_turn_back (bricks_between (obstacle->centre, place), rotation);
}

static inline BricksVector
bricks_obstacle_to_field (const BricksObstacle *obstacle, BricksVector rotation, BricksVector place)
{
  BricksVector turned = bricks_turn (place, rotation);

  return (BricksVector){ obstacle->centre.x + turned.x, obstacle->centre.y + turned.y };
}
