/* Fixed-point vectors and angles for the ball's physics. */
#pragma once

#include "core/base/geometry.h"

/* One field unit, in a position or a distance. */
#define BRICKS_ONE (1 << 14)

/* The length of a direction vector. */
#define BRICKS_UNIT_BITS 24
#define BRICKS_UNIT (1 << BRICKS_UNIT_BITS)

/* One degree. This scale turns whole degrees a second into a whole number a tick. */
#define BRICKS_DEGREE 2000
#define BRICKS_FULL_TURN (360 * BRICKS_DEGREE)

/* A position, a displacement or a direction. */
typedef struct
{
  gint32 x, y;
} BricksVector;

typedef struct
{
  gint32 left, top, right, bottom;
} BricksBox;

#define BRICKS_UPWARD ((BricksVector){ 0, -BRICKS_UNIT })

int bricks_square_root (gint64 square);

/* Normalises a vector. A zero vector gives BRICKS_UPWARD. */
BricksVector bricks_direction_of (BricksVector move);

/* The cosine and sine of an angle, which runs clockwise. */
BricksVector bricks_rotation (int angle);

/* Divides by BRICKS_UNIT, rounding. Use it after multiplying by a component of a direction. */
static inline int
bricks_round (gint64 product)
{
  return (int) ((product + BRICKS_UNIT / 2) >> BRICKS_UNIT_BITS);
}

static inline gint64
bricks_dot (BricksVector a, BricksVector b)
{
  return (gint64) a.x * b.x + (gint64) a.y * b.y;
}

/* The component of `move` along `direction`. */
static inline int
bricks_along (BricksVector move, BricksVector direction)
{
  return bricks_round (bricks_dot (move, direction));
}

static inline int
bricks_length (BricksVector move)
{
  return bricks_square_root (bricks_dot (move, move));
}

static inline BricksVector
bricks_between (BricksVector from, BricksVector to)
{
  return (BricksVector){ to.x - from.x, to.y - from.y };
}

static inline BricksVector
bricks_advance (BricksVector from, BricksVector direction, int distance)
{
  return (BricksVector){ from.x + bricks_round ((gint64) direction.x * distance),
                         from.y + bricks_round ((gint64) direction.y * distance) };
}

static inline BricksVector
bricks_quarter_turn (BricksVector vector)
{
  return (BricksVector){ -vector.y, vector.x };
}

static inline BricksVector
bricks_turn (BricksVector vector, BricksVector rotation)
{
  return (BricksVector){ bricks_round ((gint64) vector.x * rotation.x - (gint64) vector.y * rotation.y),
                         bricks_round ((gint64) vector.x * rotation.y + (gint64) vector.y * rotation.x) };
}

static inline BricksVector
bricks_turn_back (BricksVector vector, BricksVector rotation)
{
  return bricks_turn (vector, (BricksVector){ rotation.x, -rotation.y });
}

/* The direction at `angle` clockwise from straight up. */
static inline BricksVector
bricks_leaning (int angle)
{
  return bricks_turn (BRICKS_UPWARD, bricks_rotation (angle));
}

static inline BricksBox
bricks_box_round (BricksVector a, BricksVector b, int margin)
{
  return (BricksBox){ MIN (a.x, b.x) - margin, MIN (a.y, b.y) - margin, MAX (a.x, b.x) + margin,
                      MAX (a.y, b.y) + margin };
}

static inline gboolean
bricks_boxes_meet (BricksBox a, BricksBox b)
{
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}
