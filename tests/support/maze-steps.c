#include "tests/support/maze-steps.h"

static char
glyph_of (MeiroCell kind)
{
  return maze_level_type.cells[kind].glyphs[0];
}

gboolean
test_is_against (MeiroCell kind, MeiroDirection way)
{
  static const char against[] = {
    [MEIRO_UP] = 'V', [MEIRO_LEFT] = '>', [MEIRO_DOWN] = 'A', [MEIRO_RIGHT] = '<'
  };

  return glyph_of (kind) == against[way];
}

gboolean
test_is_shut (MeiroCell kind, guint keys)
{
  int lock = glyph_of (kind) - 'X';

  return lock >= 0 && lock <= 'Z' - 'X' && !(keys >> lock & 1);
}

gboolean
test_maze_step (const MeiroLevel *level, MeiroPoint from, MeiroDirection way, guint keys, gboolean is_ghost,
                MeiroPoint *to)
{
  MeiroPoint next = meiro_point_move (from, way, 1);
  gboolean wraps = !meiro_level_contains (level, next);

  *to = (MeiroPoint){ (next.x + level->width) % level->width, (next.y + level->height) % level->height };

  MeiroCell here = meiro_level_get (level, from);
  MeiroCell there = meiro_level_get (level, *to);
  gboolean uses_door = glyph_of (here) == '-' || glyph_of (there) == '-';

  if (strchr ("#H_", glyph_of (there)) != NULL || (uses_door && (wraps || !is_ghost))
      || test_is_shut (there, keys) || test_is_against (here, way) || test_is_against (there, way))
    return FALSE;
  if (g_ascii_isdigit (glyph_of (there)) && meiro_level_count (level, there) == 2)
    {
      g_autoptr (GArray) pair = meiro_level_find (level, there);

      *to = meiro_points_get (pair, meiro_point_equal (*to, meiro_points_get (pair, 0)));
    }
  return TRUE;
}
