/* Points, rectangles and the four directions of a grid whose y runs downward. */
#pragma once

#include <glib.h>
#include <string.h>

typedef struct
{
  int x, y;
} MeiroPoint;

typedef struct
{
  int x, y, width, height;
} MeiroRect;

/* Ties go to the lower direction; recorded games depend on this order. */
typedef enum
{
  MEIRO_UP,
  MEIRO_LEFT,
  MEIRO_DOWN,
  MEIRO_RIGHT,
  MEIRO_N_DIRECTIONS
} MeiroDirection;

static inline MeiroDirection
meiro_direction_opposite (MeiroDirection direction)
{
  return direction ^ 2;
}

static inline MeiroDirection
meiro_direction_clockwise (MeiroDirection direction)
{
  return (direction + 3) & 3;
}

static inline gboolean
meiro_direction_is_vertical (MeiroDirection direction)
{
  return (direction & 1) == 0;
}

/* A set of directions is a mask of these bits. */
static inline guint
meiro_direction_bit (MeiroDirection direction)
{
  return 1U << direction;
}

static inline const char *
meiro_direction_name (MeiroDirection direction)
{
  static const char *const names[] = { "up", "left", "down", "right" };

  return names[direction];
}

static inline MeiroPoint
meiro_point_move (MeiroPoint point, MeiroDirection direction, int distance)
{
  static const MeiroPoint units[] = { { 0, -1 }, { -1, 0 }, { 0, 1 }, { 1, 0 } };

  return (MeiroPoint){ point.x + units[direction].x * distance, point.y + units[direction].y * distance };
}

static inline gboolean
meiro_point_equal (MeiroPoint a, MeiroPoint b)
{
  return memcmp (&a, &b, sizeof a) == 0; /* Compiles to a single comparison. */
}

static inline int
meiro_point_distance_squared (MeiroPoint a, MeiroPoint b)
{
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* How far `to` lies beyond `from` in a direction. Negative when it lies behind. */
static inline int
meiro_point_lead (MeiroPoint from, MeiroPoint to, MeiroDirection direction)
{
  MeiroPoint unit = meiro_point_move ((MeiroPoint){ 0, 0 }, direction, 1);

  return (to.x - from.x) * unit.x + (to.y - from.y) * unit.y;
}

static inline gboolean
meiro_rect_is_empty (MeiroRect rect)
{
  return rect.width <= 0 || rect.height <= 0;
}

static inline gboolean
meiro_rect_contains (MeiroRect rect, MeiroPoint point)
{
  return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y
         && point.y < rect.y + rect.height;
}

/* The smallest rectangle that holds both cells. */
static inline MeiroRect
meiro_rect_between (MeiroPoint a, MeiroPoint b)
{
  return (MeiroRect){ MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1 };
}

static inline MeiroRect
meiro_rect_grow (MeiroRect rect, int margin)
{
  return (MeiroRect){ rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin };
}

static inline MeiroRect
meiro_rect_intersect (MeiroRect a, MeiroRect b)
{
  int x = MAX (a.x, b.x);
  int y = MAX (a.y, b.y);
  int right = MIN (a.x + a.width, b.x + b.width);
  int bottom = MIN (a.y + a.height, b.y + b.height);

  return (MeiroRect){ x, y, MAX (0, right - x), MAX (0, bottom - y) };
}

static inline MeiroRect
meiro_rect_union (MeiroRect a, MeiroRect b)
{
  if (meiro_rect_is_empty (a))
    return b;
  if (meiro_rect_is_empty (b))
    return a;

  int x = MIN (a.x, b.x);
  int y = MIN (a.y, b.y);

  return (MeiroRect){ x, y, MAX (a.x + a.width, b.x + b.width) - x,
                      MAX (a.y + a.height, b.y + b.height) - y };
}

/* A list of cells is a GArray of MeiroPoint. */
static inline GArray *
meiro_points_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (MeiroPoint));
}

static inline void
meiro_points_add (GArray *points, MeiroPoint point)
{
  g_array_append_val (points, point);
}

static inline MeiroPoint
meiro_points_get (const GArray *points, guint index)
{
  return g_array_index (points, MeiroPoint, index);
}
