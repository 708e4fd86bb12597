#include "core/games/bricks/rules/setup.h"

#define USUAL_SPEED (4 * BRICKS_ONE)
#define CLASSIC_TOP_SPEED (25 * BRICKS_ONE / 2)

/* Each difficulty level adds this percentage of the first level's speed, up to HARDEST_DIFFICULTY. */
#define PERCENT_PER_DIFFICULTY 3
#define HARDEST_DIFFICULTY 26
#define TOP_PERCENT 175

static void
choose_speeds (BricksSetup *setup)
{
  int speed = USUAL_SPEED * bricks_rule_value (setup->level, BRICKS_RULE_BALL_SPEED) / 100;
  int harder = MIN (setup->options.difficulty, HARDEST_DIFFICULTY) - 1;

  if (setup->book == BRICKS_BOOK_CLASSIC)
    {
      setup->first_speed = speed;
      setup->top_speed = MAX (speed, CLASSIC_TOP_SPEED);
      return;
    }
  setup->first_speed = speed * (100 + PERCENT_PER_DIFFICULTY * harder) / 100;
  setup->top_speed = MIN (setup->first_speed * TOP_PERCENT / 100, BRICKS_MAX_SPEED);
}

static void
count_bricks (BricksSetup *setup)
{
  const MeiroLevel *level = setup->level;

  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      setup->n_food += bricks_is_breakable (level->cells[i]);
      setup->n_bombs += level->cells[i] == BRICKS_BOMB;
      if (bricks_heals (level->cells[i]))
        setup->healer_indices[i] = setup->n_healers++;
    }
}

BricksSetup *
bricks_setup_new (const MeiroLevel *level, const MeiroStartOptions *options)
{
  GPtrArray *shapes = bricks_read_shapes (level);
  BricksSetup *setup = g_new (BricksSetup, 1);
  BricksVector size = { level->width * BRICKS_CELL_WIDTH * BRICKS_ONE,
                        level->height * BRICKS_CELL_HEIGHT * BRICKS_ONE };

  *setup = (BricksSetup){
    .level = meiro_level_copy (level),
    .options = *options,
    .book = bricks_rule_value (level, BRICKS_RULE_BOOK),
    .lives = options->lives > 0 ? options->lives : bricks_rule_value (level, BRICKS_RULE_LIVES),
    .paddle_width = bricks_rule_value (level, BRICKS_RULE_PADDLE_WIDTH) * BRICKS_ONE,
    .size = size,
    .paddle_y = size.y - BRICKS_PADDLE_ROWS * BRICKS_CELL_HEIGHT * BRICKS_ONE / 2,
    .bonuses = bricks_rule_value (level, BRICKS_RULE_BONUSES) ? bricks_read_bonuses (level)
                                                              : g_malloc0 (meiro_level_area (level)),
    .healer_indices = g_new0 (gint32, meiro_level_area (level)),
    .shapes = shapes,
    .n_obstacles = (int) MIN (shapes->len, MEIRO_MAX_SHAPES),
  };
  choose_speeds (setup);
  count_bricks (setup);
  for (int i = 0; i < setup->n_obstacles; i++)
    bricks_obstacle_init (&setup->obstacles[i], shapes->pdata[i]);
  return setup;
}

void
bricks_setup_free (BricksSetup *setup)
{
  for (int i = 0; i < setup->n_obstacles; i++)
    bricks_obstacle_clear (&setup->obstacles[i]);
  meiro_level_free (setup->level);
  g_ptr_array_unref (setup->shapes);
  g_free (setup->bonuses);
  g_free (setup->healer_indices);
  g_free (setup);
}
