#include "core/games/bricks/editing/reachability.h"

#include "core/games/bricks/rules/physics/obstacle.h"
#include "core/level/layer.h"

#define N_LANES 8

enum
{
  BLASTED = 1, /* A bomb breaks it. */
  REACHED      /* The ball gets there. */
};

static gboolean
offers_fireball (const MeiroLevel *level)
{
  g_autoptr (MeiroLevel) bonuses = meiro_layer_read (level);

  return meiro_level_count (bonuses, BRICKS_BONUS_FIREBALL)
             + meiro_level_count (bonuses, BRICKS_BONUS_SURPRISE)
         > 0;
}

static GArray *
list_static_obstacles (const MeiroLevel *level)
{
  g_autoptr (GPtrArray) shapes = bricks_read_shapes (level);
  GArray *obstacles = g_array_new (FALSE, FALSE, sizeof (BricksObstacle));

  g_array_set_clear_func (obstacles, (GDestroyNotify) bricks_obstacle_clear);
  for (guint i = 0; i < shapes->len; i++)
    if (((const MeiroShape *) shapes->pdata[i])->spin == 0)
      {
        g_array_set_size (obstacles, obstacles->len + 1);
        bricks_obstacle_init (&g_array_index (obstacles, BricksObstacle, obstacles->len - 1),
                              shapes->pdata[i]);
      }
  return obstacles;
}

static gboolean
is_lane_blocked (const GArray *obstacles, BricksVector from, BricksVector to)
{
  for (guint i = 0; i < obstacles->len; i++)
    {
      const BricksObstacle *obstacle = &g_array_index (obstacles, BricksObstacle, i);

      if (!bricks_boxes_meet (obstacle->bounds, bricks_box_round (from, to, 0)))
        continue;

      BricksVector rotation = bricks_rotation (obstacle->first_angle);
      BricksVector start = bricks_obstacle_to_local (obstacle, rotation, from);
      BricksVector move = bricks_between (start, bricks_obstacle_to_local (obstacle, rotation, to));

      if (bricks_obstacle_is_within (obstacle, start, BRICKS_ONE)
          || bricks_obstacle_sweep (obstacle, &(BricksSweep){ start, bricks_direction_of (move), BRICKS_ONE,
                                                              bricks_length (move) }))
        return TRUE;
    }
  return FALSE;
}

/* Whether static shapes block every one of several lanes between two adjacent cells. */
static gboolean
is_blocked (const GArray *obstacles, MeiroPoint from, MeiroPoint to)
{
  const int width = BRICKS_CELL_WIDTH * BRICKS_ONE;
  const int height = BRICKS_CELL_HEIGHT * BRICKS_ONE;

  for (int lane = 1; lane < N_LANES; lane++)
    {
      BricksVector start = { from.x * width + (from.x == to.x ? width / N_LANES * lane : width / 2),
                             from.y * height + (from.y == to.y ? height / N_LANES * lane : height / 2) };

      if (!is_lane_blocked (
              obstacles, start,
              (BricksVector){ start.x + (to.x - from.x) * width, start.y + (to.y - from.y) * height }))
        return FALSE;
    }
  return TRUE;
}

/* Flood-fills from the bottom through breakable cells. Any fireball in the level is assumed catchable. */
guint8 *
bricks_find_reach (const MeiroLevel *level)
{
  guint8 *reach = g_malloc0 (meiro_level_area (level));
  g_autoptr (GArray) queue = meiro_points_new ();
  g_autoptr (GArray) obstacles = list_static_obstacles (level);
  gboolean melts_iron = offers_fireball (level);

  for (int x = 0; x < level->width; x++)
    meiro_points_add (queue, (MeiroPoint){ x, level->height });
  for (guint i = 0; i < queue->len; i++)
    for (int way = 0; way < 9; way++)
      {
        MeiroPoint from = meiro_points_get (queue, i);
        MeiroPoint to = { from.x + way % 3 - 1, from.y + way / 3 - 1 };

        if (!meiro_level_contains (level, to))
          continue;

        MeiroCell kind = meiro_level_get (level, to);
        gboolean has_ball = from.y == level->height || reach[meiro_level_index (level, from)] == REACHED;
        gboolean is_open =
            kind == BRICKS_EMPTY || bricks_is_breakable (kind) || (melts_iron && kind != BRICKS_WALL);
        int gain = has_ball && way % 2 == 1 && !is_blocked (obstacles, from, to) ? REACHED
                   : meiro_level_has (level, from, BRICKS_BOMB)                  ? BLASTED
                                                                                 : 0;

        if (is_open && gain > reach[meiro_level_index (level, to)])
          {
            reach[meiro_level_index (level, to)] = gain;
            meiro_points_add (queue, to);
          }
      }
  return reach;
}
