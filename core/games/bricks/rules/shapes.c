#include "core/games/bricks/rules/shapes.h"

#include "core/level/shape-settings.h"

GPtrArray *
bricks_read_shapes (const MeiroLevel *level)
{
  GPtrArray *shapes = meiro_shapes_read (level);

  for (guint i = 0; i < shapes->len; i++)
    meiro_shape_apply_scale (shapes->pdata[i]);
  return shapes;
}
