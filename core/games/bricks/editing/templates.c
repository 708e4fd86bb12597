#include "core/games/bricks/editing/templates.h"

#include "core/games/bricks/cells.h"

#include <glib/gi18n.h>

#define RAINBOW_ROWS 6

static void
draw_empty (MeiroLevel *level)
{
  meiro_level_fill (level, meiro_level_bounds (level), BRICKS_EMPTY);
}

static void
draw_rainbow (MeiroLevel *level)
{
  int room = level->height - BRICKS_PADDLE_ROWS;
  int margin = level->width / 8;

  draw_empty (level);
  for (int row = 0; row < MIN (RAINBOW_ROWS, (room + 2) / 3); row++)
    meiro_level_fill (level, (MeiroRect){ margin, room / 7 + row, level->width - 2 * margin, 1 },
                      BRICKS_RED + row);
}

const MeiroTemplate bricks_templates[] = {
  [BRICKS_TEMPLATE_RAINBOW] = { N_ ("Rainbow"), N_ ("A few rows of bricks. It plays at once"), draw_rainbow },
  [BRICKS_TEMPLATE_EMPTY] = { N_ ("Empty"), N_ ("Nothing but open air"), draw_empty },
};
