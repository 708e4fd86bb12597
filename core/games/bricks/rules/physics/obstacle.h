/* A shape made ready for collisions. Its edges never move: a ball is turned into the shape's own frame. */
#pragma once

#include "core/games/bricks/rules/physics/sweep.h"
#include "core/games/bricks/rules/shapes.h"

typedef struct
{
  BricksVector centre;
  int first_angle;
  int spin;         /* In a tick. */
  BricksBox bounds; /* In the field, of all that it ever covers. */
  int n_edges;
  BricksEdge *edges;
  BricksBox *runs; /* Round each few edges, so that most need not be looked at. */
} BricksObstacle;

void bricks_obstacle_init (BricksObstacle *obstacle, const MeiroShape *shape);
void bricks_obstacle_clear (BricksObstacle *obstacle);

/* These two work in its own frame. */
gboolean bricks_obstacle_sweep (const BricksObstacle *obstacle, BricksSweep *sweep);
/* Whether the place is inside it, or less than `distance` from its outline. */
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
bricks_obstacle_enter (const BricksObstacle *obstacle, BricksVector rotation, BricksVector place)
{
  return bricks_turn_back (bricks_between (obstacle->centre, place), rotation);
}

static inline BricksVector
bricks_obstacle_leave (const BricksObstacle *obstacle, BricksVector rotation, BricksVector place)
{
  BricksVector turned = bricks_turn (place, rotation);

  return (BricksVector){ obstacle->centre.x + turned.x, obstacle->centre.y + turned.y };
}
