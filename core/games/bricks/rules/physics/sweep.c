#include "core/games/bricks/rules/physics/sweep.h"

static gboolean
record_hit (BricksSweep *sweep, int distance, BricksVector normal)
{
  sweep->reach = distance;
  sweep->normal = normal;
  return TRUE;
}

/* Returns the sweep's whole reach if the disc does not get to the line. */
static int
distance_to_line (const BricksSweep *sweep, int height, BricksVector normal)
{
  int closing = -bricks_along (sweep->heading, normal);
  gint64 gap = (gint64) MAX (height - sweep->radius, 0) * BRICKS_UNIT;

  return gap < (gint64) sweep->reach * closing ? (int) (gap / closing) : sweep->reach;
}

gboolean
bricks_sweep_wall (BricksSweep *sweep, BricksVector on_line, BricksVector normal)
{
  int distance =
      distance_to_line (sweep, bricks_along (bricks_between (on_line, sweep->from), normal), normal);

  return distance < sweep->reach && record_hit (sweep, distance, normal);
}

static gboolean
sweep_corner (BricksSweep *sweep, BricksVector corner)
{
  BricksVector ahead = bricks_between (sweep->from, corner);
  gint64 forward = bricks_along (ahead, sweep->heading);
  gint64 sideways = bricks_along (ahead, bricks_quarter_turn (sweep->heading));

  if (forward <= 0 || forward - sweep->radius >= sweep->reach || ABS (sideways) >= sweep->radius)
    return FALSE;

  int half_chord = bricks_square_root ((gint64) sweep->radius * sweep->radius - sideways * sideways);
  int distance = (int) MAX (forward - half_chord, 0);

  return distance < sweep->reach
         && record_hit (sweep, distance,
                        bricks_direction_of (
                            bricks_between (corner, bricks_advance (sweep->from, sweep->heading, distance))));
}

static gboolean
sweep_side (BricksSweep *sweep, const BricksEdge *edge)
{
  BricksVector from = bricks_between (edge->start, sweep->from);
  BricksVector normal = bricks_quarter_turn (edge->direction);
  int height = bricks_along (from, normal);

  if (height < 0)
    normal = (BricksVector){ -normal.x, -normal.y };

  int distance = distance_to_line (sweep, ABS (height), normal);

  if (distance >= sweep->reach)
    return FALSE;

  int along = bricks_along (bricks_advance (from, sweep->heading, distance), edge->direction);

  return along >= 0 && along <= edge->length && record_hit (sweep, distance, normal);
}

gboolean
bricks_sweep_edge (BricksSweep *sweep, const BricksEdge *edge)
{
  gboolean hits_side = sweep_side (sweep, edge);

  return sweep_corner (sweep, edge->start) || hits_side;
}

gboolean
bricks_sweep_box (BricksSweep *sweep, BricksBox box)
{
  const BricksEdge edges[] = {
    { { box.left, box.top }, { BRICKS_UNIT, 0 }, box.right - box.left },
    { { box.right, box.top }, { 0, BRICKS_UNIT }, box.bottom - box.top },
    { { box.right, box.bottom }, { -BRICKS_UNIT, 0 }, box.right - box.left },
    { { box.left, box.bottom }, { 0, -BRICKS_UNIT }, box.bottom - box.top },
  };
  gboolean hits = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (edges); i++)
    hits |= bricks_sweep_edge (sweep, &edges[i]);
  return hits;
}

static gboolean
is_within (BricksVector a, BricksVector b, int distance)
{
  BricksVector gap = bricks_between (a, b);

  return bricks_dot (gap, gap) < (gint64) distance * distance;
}

gboolean
bricks_edge_is_within (const BricksEdge *edge, BricksVector place, int distance)
{
  int along = bricks_along (bricks_between (edge->start, place), edge->direction);

  return is_within (bricks_advance (edge->start, edge->direction, CLAMP (along, 0, edge->length)), place,
                    distance);
}

gboolean
bricks_box_is_within (BricksBox box, BricksVector place, int distance)
{
  return is_within (
      (BricksVector){ CLAMP (place.x, box.left, box.right), CLAMP (place.y, box.top, box.bottom) }, place,
      distance);
}
