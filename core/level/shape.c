#include "core/level/shape.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#include <math.h>

MeiroShape *
meiro_shape_new (void)
{
  MeiroShape *shape = g_new0 (MeiroShape, 1);

  shape->loops = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  return shape;
}

MeiroShape *
meiro_shape_copy (const MeiroShape *shape)
{
  MeiroShape *copy = meiro_shape_new ();
  GPtrArray *loops = copy->loops;

  *copy = *shape;
  copy->loops = loops;
  for (guint i = 0; i < shape->loops->len; i++)
    g_ptr_array_add (loops, g_array_copy (shape->loops->pdata[i]));
  return copy;
}

void
meiro_shape_free (MeiroShape *shape)
{
  g_ptr_array_unref (shape->loops);
  g_free (shape);
}

GPtrArray *
meiro_shapes_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) meiro_shape_free);
}

gboolean
meiro_shape_equal (const MeiroShape *a, const MeiroShape *b)
{
  if (!meiro_point_equal (a->centre, b->centre) || a->angle != b->angle || a->spin != b->spin
      || a->growth != b->growth || a->loops->len != b->loops->len)
    return FALSE;
  for (guint i = 0; i < a->loops->len; i++)
    {
      const GArray *one = a->loops->pdata[i];
      const GArray *other = b->loops->pdata[i];

      if (one->len != other->len || memcmp (one->data, other->data, one->len * sizeof (MeiroPoint)) != 0)
        return FALSE;
    }
  return TRUE;
}

gboolean
meiro_shapes_equal (const GPtrArray *a, const GPtrArray *b)
{
  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; i < a->len; i++)
    if (!meiro_shape_equal (a->pdata[i], b->pdata[i]))
      return FALSE;
  return TRUE;
}

guint
meiro_shape_count_corners (const MeiroShape *shape)
{
  guint count = 0;

  for (guint i = 0; i < shape->loops->len; i++)
    count += ((const GArray *) shape->loops->pdata[i])->len;
  return count;
}

/* Rounds to the nearest step, symmetrically about the centre. */
static int
scaled (const MeiroShape *shape, int steps)
{
  return (int) (((gint64) steps * meiro_shape_scale (shape) + (steps < 0 ? -50 : 50)) / 100);
}

gboolean
meiro_shape_check_limits (const MeiroShape *shape, GError **error)
{
  int reach = 0;

  if (meiro_shape_count_corners (shape) > MEIRO_MAX_SHAPE_CORNERS)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE, _ ("The outline has more than the limit of %d corners."),
                       MEIRO_MAX_SHAPE_CORNERS);
  for (guint i = 0; i < shape->loops->len; i++)
    for (guint j = 0; j < ((const GArray *) shape->loops->pdata[i])->len; j++)
      {
        MeiroPoint corner = meiro_points_get (shape->loops->pdata[i], j);

        reach = MAX (reach, MAX (ABS (corner.x), ABS (corner.y)));
      }
  if (MAX (reach, scaled (shape, reach)) > MEIRO_MAX_SHAPE_REACH * MEIRO_OUTLINE_STEPS)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE,
                       _ ("The outline reaches further than the limit of %d units from its centre."),
                       MEIRO_MAX_SHAPE_REACH);
  return TRUE;
}

void
meiro_shape_apply_scale (MeiroShape *shape)
{
  for (guint i = 0; i < shape->loops->len; i++)
    {
      GArray *loop = shape->loops->pdata[i];

      for (guint j = 0; j < loop->len; j++)
        {
          MeiroPoint *corner = &g_array_index (loop, MeiroPoint, j);

          *corner = (MeiroPoint){ scaled (shape, corner->x), scaled (shape, corner->y) };
        }
    }
  shape->growth = 0;
}

int
meiro_shape_radius (const MeiroShape *shape)
{
  int furthest = 0;

  for (guint i = 0; i < shape->loops->len; i++)
    for (guint j = 0; j < ((const GArray *) shape->loops->pdata[i])->len; j++)
      furthest = MAX (furthest, meiro_point_distance_squared (meiro_points_get (shape->loops->pdata[i], j),
                                                              (MeiroPoint){ 0, 0 }));
  return (int) ceil (sqrt (furthest) * meiro_shape_scale (shape) / (100 * MEIRO_OUTLINE_STEPS));
}

MeiroRect
meiro_shape_swept_cells (const MeiroShape *shape, const MeiroLevelType *type)
{
  MeiroPoint cell = meiro_shape_cell_size (type);
  double radius = meiro_shape_radius (shape);
  MeiroPoint corners[2];

  for (int i = 0; i < 2; i++)
    corners[i] = (MeiroPoint){ (int) floor ((shape->centre.x + (2 * i - 1) * radius) / cell.x),
                               (int) floor ((shape->centre.y + (2 * i - 1) * radius) / cell.y) };
  return meiro_rect_between (corners[0], corners[1]);
}
