#include "core/games/fuse/editing/templates.h"

#include "core/games/fuse/cells.h"

#include <glib/gi18n.h>

/* Debris stays within this many columns of the middle, so that there is time to reach it on any stage. */
#define FURTHEST_COLUMN 5

/* Returns the start. */
static MeiroPoint
draw_ground (MeiroLevel *level)
{
  MeiroPoint start = { level->width / 2, level->height - 1 - CLAMP (level->height / 3, 1, 5) };

  meiro_level_fill (level, meiro_level_bounds (level), FUSE_FLOOR);
  meiro_level_set (level, start, FUSE_PLAYER);
  meiro_level_set (level, (MeiroPoint){ start.x - 1, start.y - 1 }, FUSE_DEBRIS);
  return start;
}

static void
draw_bare (MeiroLevel *level)
{
  draw_ground (level);
}

static void
fill_row (MeiroLevel *level, int row, int first, int last, FuseCell kind)
{
  for (int x = MIN (first, last); x <= MAX (first, last); x++)
    meiro_level_set (level, (MeiroPoint){ x, row }, kind);
}

static void
draw_slalom (MeiroLevel *level)
{
  MeiroPoint start = draw_ground (level);

  for (int row = start.y - 4, side = 1; row >= 2; row -= 4, side = -side)
    {
      fill_row (level, row, start.x + 2 * side, start.x + FURTHEST_COLUMN * side, FUSE_DEBRIS);
      meiro_level_set (level, (MeiroPoint){ start.x, row }, FUSE_ROCK);
    }
}

static void
draw_dams (MeiroLevel *level)
{
  MeiroPoint start = draw_ground (level);

  for (int row = start.y - 4; row >= 2; row -= 6)
    {
      fill_row (level, row, 0, level->width - 1, FUSE_ROCK);
      fill_row (level, row, start.x - FURTHEST_COLUMN, start.x + FURTHEST_COLUMN, FUSE_DEBRIS);
      meiro_level_set (level, (MeiroPoint){ start.x, row - 2 }, FUSE_ROCK);
    }
}

const MeiroTemplate fuse_templates[] = {
  [FUSE_TEMPLATE_SLALOM] = { N_ ("Slalom"), N_ ("Debris to the left and right by turns"), draw_slalom },
  [FUSE_TEMPLATE_DAMS] = { N_ ("Dams"), N_ ("Walls of debris to burn through"), draw_dams },
  [FUSE_TEMPLATE_BARE] = { N_ ("Bare"), N_ ("The rocket and one piece of debris"), draw_bare },
};
