#include "core/games/bricks/rules/physics/field.h"

/* Rounding may leave a ball this far inside what it touches. */
#define SLACK (BRICKS_ONE / 128)

/* A ball leaves a surface at least this steeply, so that rounding cannot hold it there. */
#define LEAST_DEPARTURE (BRICKS_UNIT / 64)

#define WIDEST_LEAN (60 * BRICKS_DEGREE)

/* Under the classic rules, even a vertical ball leaves the paddle slightly to one side. */
#define LEAST_SIDEWAYS (BRICKS_UNIT / 16)

static gboolean
sweep_walls (const BricksSetup *setup, const BricksState *state, BricksSweep *sweep)
{
  gboolean hits = bricks_sweep_wall (sweep, (BricksVector){ 0, 0 }, (BricksVector){ BRICKS_UNIT, 0 });

  hits |= bricks_sweep_wall (sweep, (BricksVector){ 0, 0 }, (BricksVector){ 0, BRICKS_UNIT });
  hits |= bricks_sweep_wall (sweep, setup->size, (BricksVector){ -BRICKS_UNIT, 0 });

  /* The floor does not stop a ball that is already partly through it. */
  if (bricks_state_has (state, BRICKS_BONUS_FLOOR) && sweep->from.y <= setup->size.y - sweep->radius + SLACK)
    hits |= bricks_sweep_wall (sweep, setup->size, BRICKS_UPWARD);
  return hits;
}

static MeiroRect
cells_under (const BricksSetup *setup, BricksBox box)
{
  return meiro_rect_between (bricks_cell_at (setup, (BricksVector){ box.left, box.top }),
                             bricks_cell_at (setup, (BricksVector){ box.right, box.bottom }));
}

static gboolean
sweep_shape (const BricksObstacle *obstacle, int angle, BricksSweep *sweep)
{
  BricksVector rotation = bricks_rotation (angle);
  BricksSweep turned = { bricks_obstacle_to_local (obstacle, rotation, sweep->from),
                         bricks_turn_back (sweep->heading, rotation), sweep->radius, sweep->reach };

  if (!bricks_obstacle_sweep (obstacle, &turned))
    return FALSE;
  sweep->reach = turned.reach;
  sweep->normal = bricks_turn (turned.normal, rotation);
  return TRUE;
}

/* The segment between the centres of the paddle's round ends. */
static BricksBox
spine_of (const BricksSetup *setup, const BricksPaddle *paddle)
{
  int reach = paddle->half_width - BRICKS_PADDLE_RADIUS;

  return (BricksBox){ paddle->x - reach, setup->paddle_y, paddle->x + reach, setup->paddle_y };
}

gboolean
bricks_field_sweep_paddle (const BricksSetup *setup, const BricksPaddle *paddle, BricksSweep *sweep)
{
  BricksBox spine = spine_of (setup, paddle);

  sweep->radius += BRICKS_PADDLE_RADIUS;

  gboolean hits = bricks_boxes_meet (bricks_sweep_bounds (sweep), spine) && bricks_sweep_box (sweep, spine);

  sweep->radius -= BRICKS_PADDLE_RADIUS;
  return hits;
}

gboolean
bricks_paddle_is_within (const BricksSetup *setup, const BricksPaddle *paddle, BricksVector place,
                         int distance)
{
  return bricks_box_is_within (spine_of (setup, paddle), place, distance + BRICKS_PADDLE_RADIUS);
}

/* Ties go to what is tested first; recorded games depend on this order. */
BricksHit
bricks_field_sweep (const BricksSetup *setup, const BricksState *state, BricksSweep *sweep, int ignored)
{
  BricksHit hit = { sweep_walls (setup, state, sweep) ? BRICKS_HIT_WALL : BRICKS_HIT_NOTHING };
  BricksBox bounds = bricks_sweep_bounds (sweep);
  MeiroRect area = cells_under (setup, bounds);

  for (MeiroPoint cell = { 0, area.y }; cell.y < area.y + area.height; cell.y++)
    for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
      if (bricks_state_get (setup, state, cell) != BRICKS_EMPTY
          && bricks_sweep_box (sweep, bricks_box_of (cell)))
        hit = (BricksHit){ BRICKS_HIT_CELL, cell };
  for (int i = 0; i < setup->n_obstacles; i++)
    if (bricks_boxes_meet (bounds, setup->obstacles[i].bounds) && i != ignored
        && sweep_shape (&setup->obstacles[i], state->angles[i], sweep))
      hit = (BricksHit){ BRICKS_HIT_SHAPE, .shape = i };
  if (bricks_field_sweep_paddle (setup, &state->paddle, sweep))
    hit = (BricksHit){ BRICKS_HIT_PADDLE };
  return hit;
}

gboolean
bricks_field_has_room (const BricksSetup *setup, const BricksState *state, BricksVector place)
{
  const int radius = BRICKS_RADIUS - SLACK;
  BricksBox bounds = bricks_box_round (place, place, radius);
  MeiroRect area = cells_under (setup, bounds);

  for (MeiroPoint cell = { 0, area.y }; cell.y < area.y + area.height; cell.y++)
    for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
      if (bricks_state_get (setup, state, cell) != BRICKS_EMPTY
          && bricks_box_is_within (bricks_box_of (cell), place, radius))
        return FALSE;
  for (int i = 0; i < setup->n_obstacles; i++)
    {
      const BricksObstacle *obstacle = &setup->obstacles[i];

      if (bricks_boxes_meet (bounds, obstacle->bounds)
          && bricks_obstacle_is_within (
              obstacle, bricks_obstacle_to_local (obstacle, bricks_rotation (state->angles[i]), place),
              radius))
        return FALSE;
    }
  return bounds.left >= 0 && bounds.top >= 0 && bounds.right <= setup->size.x;
}

BricksVector
bricks_reflect (BricksVector heading, BricksVector normal)
{
  int departure = bricks_along (heading, normal);

  return bricks_direction_of (
      bricks_advance (heading, normal, MAX (ABS (departure), LEAST_DEPARTURE) - departure));
}

BricksVector
bricks_rebound (const BricksSetup *setup, const BricksPaddle *paddle, BricksVector heading, int offset)
{
  gint64 within = CLAMP (offset, -paddle->half_width, paddle->half_width);
  int sideways = MAX (ABS (heading.x), LEAST_SIDEWAYS);
  int upward = MAX (ABS (heading.y), LEAST_DEPARTURE);

  if (setup->book == BRICKS_BOOK_FESTIVAL)
    return bricks_leaning ((int) (within * (gint64) WIDEST_LEAN / paddle->half_width));
  if (3 * ABS (within) > paddle->half_width)
    return bricks_direction_of ((BricksVector){ within < 0 ? -sideways : sideways, -upward });
  return bricks_direction_of ((BricksVector){ heading.x * 20, -upward * 21 });
}
