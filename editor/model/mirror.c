#include "editor/model/mirror.h"

gboolean
meiro_mirror_has (MeiroMirror mirror, MeiroFlip flip)
{
  static const guint images[MEIRO_N_MIRRORS] = {
    [MEIRO_MIRROR_LEFT_RIGHT] = 1 << MEIRO_FLIP_X,
    [MEIRO_MIRROR_TOP_BOTTOM] = 1 << MEIRO_FLIP_Y,
    [MEIRO_MIRROR_BOTH] = ~0U,
    [MEIRO_MIRROR_HALF_TURN] = 1 << (MEIRO_FLIP_X | MEIRO_FLIP_Y),
  };

  return flip == 0 || (images[mirror] >> flip & 1) != 0;
}

MeiroPoint
meiro_flip_point (MeiroFlip flip, const MeiroLevel *level, MeiroPoint cell)
{
  return (MeiroPoint){ flip & MEIRO_FLIP_X ? level->width - 1 - cell.x : cell.x,
                       flip & MEIRO_FLIP_Y ? level->height - 1 - cell.y : cell.y };
}

MeiroRect
meiro_flip_rect (MeiroFlip flip, const MeiroLevel *level, MeiroRect area)
{
  MeiroPoint last = { area.x + area.width - 1, area.y + area.height - 1 };

  return meiro_rect_between (meiro_flip_point (flip, level, (MeiroPoint){ area.x, area.y }),
                             meiro_flip_point (flip, level, last));
}

void
meiro_mirror_area (MeiroMirror mirror, MeiroLevel *level, MeiroRect area)
{
  const MeiroLevelType *type = level->type;

  area = meiro_rect_intersect (area, meiro_level_bounds (level));
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      for (MeiroFlip flip = 1; flip < MEIRO_N_FLIPS; flip++)
        {
          MeiroCell kind = meiro_level_get (level, (MeiroPoint){ x, y });
          MeiroPoint image = meiro_flip_point (flip, level, (MeiroPoint){ x, y });

          if (!meiro_mirror_has (mirror, flip) || type->cells[meiro_level_get (level, image)].single)
            continue;

          /* One beside the axis comes to sit on the seam. */
          if (type->cells[kind].single
              && (meiro_point_distance_squared ((MeiroPoint){ x, y }, image) != 1
                  || meiro_level_count (level, kind) > 1))
            kind = type->blank;
          meiro_level_set (level, image, kind);
        }
}

MeiroRect
meiro_mirror_part (MeiroMirror mirror, const MeiroLevel *level, MeiroPoint cell)
{
  MeiroRect part = meiro_level_bounds (level);

  if (mirror != MEIRO_MIRROR_TOP_BOTTOM)
    {
      part.width = (level->width + 1) / 2;
      part.x = cell.x < part.width ? 0 : level->width / 2;
    }
  if (mirror == MEIRO_MIRROR_TOP_BOTTOM || mirror == MEIRO_MIRROR_BOTH)
    {
      part.height = (level->height + 1) / 2;
      part.y = cell.y < part.height ? 0 : level->height / 2;
    }
  return part;
}
