#include "editor/model/reshape.h"

#include "core/level/settings.h"

static MeiroLevel *
new_like (const MeiroLevel *level, int width, int height)
{
  MeiroLevel *result = meiro_level_new (level->type, width, height);

  meiro_settings_share (result, level->settings);
  return result;
}

void
meiro_reshape_stamp (MeiroLevel *level, const MeiroLevel *piece, MeiroPoint at)
{
  for (int y = 0; y < piece->height; y++)
    for (int x = 0; x < piece->width; x++)
      meiro_level_set (level, (MeiroPoint){ at.x + x, at.y + y },
                       meiro_level_get (piece, (MeiroPoint){ x, y }));
}

MeiroLevel *
meiro_reshape_crop (const MeiroLevel *level, MeiroRect area)
{
  MeiroLevel *piece = new_like (level, area.width, area.height);

  meiro_reshape_stamp (piece, level, (MeiroPoint){ -area.x, -area.y });
  return piece;
}

MeiroLevel *
meiro_reshape_resize (const MeiroLevel *level, MeiroPoint size, MeiroPoint anchor)
{
  MeiroLevel *result = new_like (level, size.x, size.y);

  meiro_level_fill (result, meiro_level_bounds (result), level->type->solid);
  meiro_reshape_stamp (
      result, level,
      (MeiroPoint){ (size.x - level->width) * anchor.x / 2, (size.y - level->height) * anchor.y / 2 });
  return result;
}

MeiroLevel *
meiro_reshape_flip (const MeiroLevel *level, MeiroFlip flip)
{
  MeiroLevel *result = new_like (level, level->width, level->height);

  for (gsize i = 0; i < meiro_level_area (level); i++)
    meiro_level_set (result, meiro_flip_point (flip, level, meiro_level_point (level, i)), level->cells[i]);
  return result;
}

/* Swaps rows and columns, so that what is written for rows serves columns too. */
static MeiroLevel *
transpose (const MeiroLevel *level)
{
  MeiroLevel *result = new_like (level, level->height, level->width);

  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++)
      meiro_level_set (result, (MeiroPoint){ y, x }, meiro_level_get (level, (MeiroPoint){ x, y }));
  return result;
}

MeiroLevel *
meiro_reshape_turn_clockwise (const MeiroLevel *level)
{
  g_autoptr (MeiroLevel) transposed = transpose (level);

  return meiro_reshape_flip (transposed, MEIRO_FLIP_X);
}

static MeiroLevel *
insert_row (const MeiroLevel *level, int row)
{
  MeiroLevel *result = new_like (level, level->width, level->height + 1);

  for (int y = 0; y < result->height; y++)
    for (int x = 0; x < result->width; x++)
      {
        MeiroCell above = meiro_level_get (level, (MeiroPoint){ x, MAX (y - 1, 0) });
        MeiroCell below = meiro_level_get (level, (MeiroPoint){ x, MIN (y, level->height - 1) });
        MeiroCell kind = y == row ? level->type->aids->between (above, below) : (y < row ? below : above);

        meiro_level_set (result, (MeiroPoint){ x, y }, kind);
      }
  return result;
}

static MeiroLevel *
delete_row (const MeiroLevel *level, int row)
{
  MeiroLevel *result = new_like (level, level->width, level->height - 1);

  for (int y = 0; y < result->height; y++)
    memcpy (result->cells + (gsize) y * level->width, level->cells + (gsize) (y + (y >= row)) * level->width,
            level->width);
  return result;
}

/* Edits row or column `line`, and under a mirror also `last - line`. The later goes first, so the other stays
 * put. */
static MeiroLevel *
edit_lines (const MeiroLevel *level, gboolean rows, int line, int last, MeiroMirror mirror,
            MeiroLevel *(*edit_row) (const MeiroLevel *, int) )
{
  gboolean is_mirrored =
      mirror == MEIRO_MIRROR_HALF_TURN || meiro_mirror_has (mirror, rows ? MEIRO_FLIP_Y : MEIRO_FLIP_X);
  int image = is_mirrored ? last - line : line;
  g_autoptr (MeiroLevel) upright = rows ? meiro_level_copy (level) : transpose (level);
  g_autoptr (MeiroLevel) once = edit_row (upright, MAX (line, image));
  g_autoptr (MeiroLevel) edited =
      image != line ? edit_row (once, MIN (line, image)) : g_steal_pointer (&once);

  return rows ? g_steal_pointer (&edited) : transpose (edited);
}

MeiroLevel *
meiro_reshape_insert (const MeiroLevel *level, MeiroPoint cell, MeiroDirection side, MeiroMirror mirror)
{
  if (meiro_direction_is_vertical (side))
    return edit_lines (level, TRUE, cell.y + (side == MEIRO_DOWN), level->height, mirror, insert_row);
  return edit_lines (level, FALSE, cell.x + (side == MEIRO_RIGHT), level->width, mirror, insert_row);
}

MeiroLevel *
meiro_reshape_delete (const MeiroLevel *level, MeiroPoint cell, gboolean row, MeiroMirror mirror)
{
  return edit_lines (level, row, row ? cell.y : cell.x, (row ? level->height : level->width) - 1, mirror,
                     delete_row);
}
