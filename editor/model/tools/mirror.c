#include "editor/model/tools/mirror.h"

#include "core/level/layer.h"
#include "core/level/shape-settings.h"
#include "editor/model/tools/family.h"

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

MeiroRect
meiro_flip_rect (MeiroFlip flip, const MeiroLevel *level, MeiroRect area)
{
  MeiroPoint last = { area.x + area.width - 1, area.y + area.height - 1 };

  return meiro_rect_between (meiro_flip_point (flip, level, (MeiroPoint){ area.x, area.y }),
                             meiro_flip_point (flip, level, last));
}

void
meiro_flip_shape (MeiroFlip flip, const MeiroLevel *level, MeiroShape *shape)
{
  MeiroPoint field = meiro_shape_field_size (level);
  MeiroPoint sign = { flip & MEIRO_FLIP_X ? -1 : 1, flip & MEIRO_FLIP_Y ? -1 : 1 };

  shape->centre = (MeiroPoint){ sign.x < 0 ? field.x - shape->centre.x : shape->centre.x,
                                sign.y < 0 ? field.y - shape->centre.y : shape->centre.y };
  shape->angle = meiro_shape_wrap_angle (shape->angle * sign.x * sign.y);
  shape->spin *= sign.x * sign.y;
  for (guint i = 0; i < shape->loops->len; i++)
    {
      GArray *loop = shape->loops->pdata[i];

      for (guint j = 0; j < loop->len; j++)
        {
          g_array_index (loop, MeiroPoint, j).x *= sign.x;
          g_array_index (loop, MeiroPoint, j).y *= sign.y;
        }
    }
}

static void
mirror_grid (MeiroMirror mirror, MeiroLevel *level, MeiroRect area)
{
  const MeiroLevelType *type = level->type;
  g_autoptr (GArray) twins = meiro_points_new ();

  area = meiro_rect_intersect (area, meiro_level_bounds (level));
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      for (MeiroFlip flip = 1; flip < MEIRO_N_FLIPS; flip++)
        {
          MeiroCell kind = meiro_level_get (level, (MeiroPoint){ x, y });
          MeiroPoint image = meiro_flip_point (flip, level, (MeiroPoint){ x, y });

          if (!meiro_mirror_has (mirror, flip) || type->cells[meiro_level_get (level, image)].single
              || meiro_point_equal ((MeiroPoint){ x, y }, image))
            continue;
          if (meiro_cell_has_form (type, kind, MEIRO_FAMILY_TWINS))
            {
              meiro_points_add (twins, (MeiroPoint){ x, y });
              continue;
            }

          /* A single cell that touches the axis is copied, so that it straddles the axis. */
          if (type->cells[kind].single
              && (meiro_point_distance_squared ((MeiroPoint){ x, y }, image) != 1
                  || meiro_level_count (level, kind) > 1))
            kind = type->blank;
          meiro_level_set (level, image, meiro_cell_flip (type, kind, flip));
        }

  /* Last, when it is known which of their twins are left. */
  for (guint i = 0; i < twins->len; i++)
    for (MeiroFlip flip = 1; flip < MEIRO_N_FLIPS; flip++)
      if (meiro_mirror_has (mirror, flip)
          && meiro_cell_has_form (type, meiro_level_get (level, meiro_points_get (twins, i)),
                                  MEIRO_FAMILY_TWINS))
        meiro_twins_paint_image (level, meiro_points_get (twins, i), flip);
}

/* The area's edge counts as inside, so that a shape on the axis is its own image. */
static gboolean
is_centred_in (const MeiroShape *shape, const MeiroLevel *level, MeiroRect area)
{
  MeiroPoint cell = meiro_shape_cell_size (level->type);

  return meiro_rect_contains (
      (MeiroRect){ area.x * cell.x, area.y * cell.y, area.width * cell.x + 1, area.height * cell.y + 1 },
      shape->centre);
}

static void
mirror_shapes (MeiroFlip flip, MeiroLevel *level, MeiroRect area)
{
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level);

  for (guint i = shapes->len; i-- > 0;)
    {
      const MeiroShape *shape = shapes->pdata[i];
      g_autoptr (MeiroShape) image = meiro_shape_copy (shape);

      meiro_flip_shape (flip, level, image);
      if (meiro_rect_contains (area, meiro_shape_cell (shape, level)) && !is_centred_in (image, level, area))
        g_ptr_array_add (shapes, g_steal_pointer (&image));
      else if (meiro_rect_contains (area, meiro_shape_cell (image, level))
               && !is_centred_in (shape, level, area))
        g_ptr_array_remove_index (shapes, i);
    }
  /* Mirroring must not exceed the limit on shapes. */
  g_ptr_array_set_size (shapes, MIN ((int) shapes->len, MEIRO_MAX_SHAPES));
  meiro_shapes_store (level, shapes);
}

void
meiro_mirror_area (MeiroMirror mirror, MeiroLevel *level, MeiroRect area)
{
  g_autoptr (MeiroLevel) layer = meiro_layer_read (level);

  mirror_grid (mirror, level, area);
  if (layer != NULL)
    {
      mirror_grid (mirror, layer, area);
      meiro_layer_store (level, layer);
    }
  for (MeiroFlip flip = 1; flip < MEIRO_N_FLIPS; flip++)
    if (meiro_mirror_has (mirror, flip))
      mirror_shapes (flip, level, area);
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
