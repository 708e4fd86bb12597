/* What stays the same while a brick level is played. */
#pragma once

#include "core/engine/game-rules.h"
#include "core/games/bricks/rules/physics/obstacle.h"
#include "core/games/bricks/rules/settings.h"

#define BRICKS_RADIUS (BRICKS_BALL_RADIUS * BRICKS_ONE)

/* The paddle is a bar with round ends. */
#define BRICKS_PADDLE_RADIUS (5 * BRICKS_ONE)

/* The limits to which a step clamps every speed, per tick. */
#define BRICKS_MIN_SPEED BRICKS_ONE
#define BRICKS_MAX_SPEED (32 * BRICKS_ONE)

typedef struct
{
  MeiroLevel *level;
  MeiroStartOptions options;
  BricksBook book;
  int lives;
  int first_speed, top_speed;
  int paddle_width;

  BricksVector size;
  int paddle_y; /* Of its middle. */
  guint8 *bonuses;
  int n_food, n_bombs, n_healers;
  gint32 *healer_indices; /* For each cell that starts as a healing brick, its index among those. */

  GPtrArray *shapes; /* The level's shapes, one for each obstacle. */
  int n_obstacles;
  BricksObstacle obstacles[MEIRO_MAX_SHAPES];
} BricksSetup;

BricksSetup *bricks_setup_new (const MeiroLevel *level, const MeiroStartOptions *options);
void bricks_setup_free (BricksSetup *setup);

/* The y of a ball's centre when the ball touches the top of the paddle. */
static inline int
bricks_landing_y (const BricksSetup *setup)
{
  return setup->paddle_y - BRICKS_PADDLE_RADIUS - BRICKS_RADIUS;
}

static inline gboolean
bricks_heals (MeiroCell cell)
{
  return cell >= BRICKS_HEALING_1 && cell <= BRICKS_HEALING_3;
}

static inline BricksBox
bricks_box_of (MeiroPoint cell)
{
  const int width = BRICKS_CELL_WIDTH * BRICKS_ONE;
  const int height = BRICKS_CELL_HEIGHT * BRICKS_ONE;

  return (BricksBox){ cell.x * width, cell.y * height, (cell.x + 1) * width, (cell.y + 1) * height };
}

static inline BricksVector
bricks_middle_of (MeiroPoint cell)
{
  BricksBox box = bricks_box_of (cell);

  return (BricksVector){ (box.left + box.right) / 2, (box.top + box.bottom) / 2 };
}

/* The cell at `place`, clamped to the level. */
static inline MeiroPoint
bricks_cell_at (const BricksSetup *setup, BricksVector place)
{
  return meiro_level_clamp (setup->level, (MeiroPoint){ place.x / (BRICKS_CELL_WIDTH * BRICKS_ONE),
                                                        place.y / (BRICKS_CELL_HEIGHT * BRICKS_ONE) });
}
