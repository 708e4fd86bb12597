#include "core/games/bricks/rules/physics/obstacle.h"

#include "core/engine/game-rules.h"

#define RUN_LENGTH 16

static BricksVector
corner_of (const GArray *loop, guint index)
{
  MeiroPoint corner = meiro_points_get (loop, index % loop->len);

  return (BricksVector){ corner.x * (BRICKS_ONE / MEIRO_OUTLINE_STEPS),
                         corner.y * (BRICKS_ONE / MEIRO_OUTLINE_STEPS) };
}

static BricksBox
join (BricksBox a, BricksBox b)
{
  return (BricksBox){ MIN (a.left, b.left), MIN (a.top, b.top), MAX (a.right, b.right),
                      MAX (a.bottom, b.bottom) };
}

static void
add_edge (BricksObstacle *obstacle, BricksVector start, BricksVector end)
{
  int index = obstacle->n_edges++;
  BricksVector move = bricks_between (start, end);
  BricksVector placed = bricks_obstacle_to_field (obstacle, bricks_rotation (obstacle->first_angle), start);
  BricksBox *run = &obstacle->runs[index / RUN_LENGTH];
  BricksBox box = bricks_box_round (start, end, 0);
  BricksBox covered = obstacle->spin != 0
                          ? bricks_box_round (obstacle->centre, obstacle->centre, bricks_length (start))
                          : bricks_box_round (placed, placed, 0);

  obstacle->edges[index] = (BricksEdge){ start, bricks_direction_of (move), bricks_length (move) };
  *run = index % RUN_LENGTH == 0 ? box : join (*run, box);
  obstacle->bounds = index == 0 ? covered : join (obstacle->bounds, covered);
}

void
bricks_obstacle_init (BricksObstacle *obstacle, const MeiroShape *shape)
{
  guint n_corners = 0;

  for (guint i = 0; i < shape->loops->len; i++)
    n_corners += ((const GArray *) shape->loops->pdata[i])->len;
  *obstacle = (BricksObstacle){
    .centre = { shape->centre.x * BRICKS_ONE, shape->centre.y * BRICKS_ONE },
    .first_angle = shape->angle % 360 * BRICKS_DEGREE,
    .spin = shape->spin * (BRICKS_DEGREE * MEIRO_TICK_MICROSECONDS / G_USEC_PER_SEC),
    .edges = g_new (BricksEdge, n_corners),
    .runs = g_new (BricksBox, n_corners / RUN_LENGTH + 1),
  };
  for (guint i = 0; i < shape->loops->len; i++)
    {
      const GArray *loop = shape->loops->pdata[i];

      for (guint j = 0; j < loop->len; j++)
        add_edge (obstacle, corner_of (loop, j), corner_of (loop, j + 1));
    }
}

void
bricks_obstacle_clear (BricksObstacle *obstacle)
{
  g_free (obstacle->edges);
  g_free (obstacle->runs);
}

gboolean
bricks_obstacle_sweep (const BricksObstacle *obstacle, BricksSweep *sweep)
{
  BricksBox bounds = bricks_sweep_bounds (sweep);
  gboolean hits = FALSE;

  for (int first = 0; first < obstacle->n_edges; first += RUN_LENGTH)
    if (bricks_boxes_meet (bounds, obstacle->runs[first / RUN_LENGTH]))
      for (int i = first; i < MIN (first + RUN_LENGTH, obstacle->n_edges); i++)
        hits |= bricks_sweep_edge (sweep, &obstacle->edges[i]);
  return hits;
}

/* Whether the edge crosses the ray that runs right from `place`. */
static gboolean
crosses_ray (const BricksEdge *edge, BricksVector place)
{
  int end_y = bricks_edge_end (edge).y;
  gint64 side = bricks_dot (bricks_between (edge->start, place), bricks_quarter_turn (edge->direction));

  return (edge->start.y > place.y) != (end_y > place.y) && (side > 0) == (end_y > place.y);
}

gboolean
bricks_obstacle_is_within (const BricksObstacle *obstacle, BricksVector place, int distance)
{
  BricksBox band = { place.x - distance, place.y - distance, G_MAXINT32, place.y + distance };
  gboolean is_inside = FALSE;

  for (int first = 0; first < obstacle->n_edges; first += RUN_LENGTH)
    if (bricks_boxes_meet (band, obstacle->runs[first / RUN_LENGTH]))
      for (int i = first; i < MIN (first + RUN_LENGTH, obstacle->n_edges); i++)
        {
          if (bricks_edge_is_within (&obstacle->edges[i], place, distance))
            return TRUE;
          is_inside ^= crosses_ray (&obstacle->edges[i], place);
        }
  return is_inside;
}
