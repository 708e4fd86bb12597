#include "editor/model/tools/grip.h"

#include "core/level/outline.h"
#include "core/level/shape-settings.h"

static const MeiroLevel *
level_of (const MeiroGrip *grip)
{
  return meiro_document_get_settled (grip->document);
}

MeiroShape *
meiro_grip_get (const MeiroGrip *grip)
{
  if (grip->chosen == MEIRO_NO_SHAPE)
    return NULL;

  g_autoptr (GPtrArray) shapes = meiro_shapes_read (meiro_document_get_level (grip->document));

  return grip->chosen < (int) shapes->len ? g_ptr_array_steal_index (shapes, grip->chosen) : NULL;
}

void
meiro_grip_choose_at (MeiroGrip *grip, MeiroPoint place)
{
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level_of (grip));
  int best = 1;

  grip->chosen = MEIRO_NO_SHAPE;
  for (guint i = 0; i < shapes->len; i++)
    {
      g_autoptr (GPtrArray) outline = meiro_outline_of_shape (shapes->pdata[i]);
      MeiroRect near =
          meiro_rect_grow (meiro_outline_bounds (outline), MEIRO_GRIP_STEP * MEIRO_OUTLINE_STEPS);
      int claim = meiro_rect_contains (near, meiro_outline_steps (place))
                  + meiro_outline_contains (outline, meiro_outline_steps (place));

      if (claim >= best)
        {
          best = claim;
          grip->chosen = (int) i;
        }
    }
}

void
meiro_grip_choose_next (MeiroGrip *grip)
{
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level_of (grip));

  grip->chosen = shapes->len > 0 ? (grip->chosen + 1) % (int) shapes->len : MEIRO_NO_SHAPE;
}

void
meiro_grip_follow_document (MeiroGrip *grip)
{
  g_autoptr (MeiroShape) shape = meiro_grip_get (grip);

  if (shape == NULL)
    grip->chosen = MEIRO_NO_SHAPE;
}

static MeiroShape *
image_of (const MeiroGrip *grip, const MeiroShape *shape, MeiroFlip flip)
{
  MeiroShape *image = meiro_shape_copy (shape);

  meiro_flip_shape (flip, level_of (grip), image);
  return image;
}

static MeiroLevel *
level_with (const MeiroGrip *grip, const GPtrArray *shapes)
{
  MeiroLevel *level = meiro_level_copy (level_of (grip));

  meiro_shapes_store (level, shapes);
  return level;
}

static int
snap (int units)
{
  return (units + (units < 0 ? -1 : 1) * (MEIRO_GRIP_STEP / 2)) / MEIRO_GRIP_STEP * MEIRO_GRIP_STEP;
}

static int
fit_within (int place, int radius, int side)
{
  return 2 * radius < side ? CLAMP (place, radius, side - radius) : side / 2;
}

static gboolean
same_centre (gconstpointer a, gconstpointer b)
{
  return meiro_point_equal (((const MeiroShape *) a)->centre, ((const MeiroShape *) b)->centre);
}

gboolean
meiro_grip_add (MeiroGrip *grip, const MeiroShape *shape, MeiroMirror mirror, GError **error)
{
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level_of (grip));
  g_autoptr (GPtrArray) added = meiro_shapes_new ();
  g_autoptr (MeiroShape) placed = meiro_shape_copy (shape);
  MeiroPoint field = meiro_shape_field_size (level_of (grip));
  int radius = (meiro_shape_radius (shape) / MEIRO_GRIP_STEP + 1) * MEIRO_GRIP_STEP;
  guint first = shapes->len;

  placed->centre = (MeiroPoint){ fit_within (snap (shape->centre.x), radius, field.x),
                                 fit_within (snap (shape->centre.y), radius, field.y) };
  for (MeiroFlip flip = 0; flip < MEIRO_N_FLIPS; flip++)
    {
      g_autoptr (MeiroShape) image = image_of (grip, placed, flip);

      if (meiro_mirror_has (mirror, flip)
          && !g_ptr_array_find_with_equal_func (added, image, same_centre, NULL))
        g_ptr_array_add (added, g_steal_pointer (&image));
    }
  g_ptr_array_extend_and_steal (shapes, g_steal_pointer (&added));
  if (!meiro_shapes_check_room (level_of (grip), shapes->len, error))
    return FALSE;
  grip->chosen = (int) first;
  meiro_document_apply (grip->document, level_with (grip, shapes));
  return TRUE;
}

/* Which image of the chosen shape the one at `index` is, or MEIRO_N_FLIPS when it is none. */
static MeiroFlip
find_likeness (const MeiroGrip *grip, const GPtrArray *shapes, guint index, MeiroMirror mirror)
{
  if ((int) index == grip->chosen)
    return 0;
  for (MeiroFlip flip = 1; flip < MEIRO_N_FLIPS; flip++)
    {
      g_autoptr (MeiroShape) image = image_of (grip, shapes->pdata[grip->chosen], flip);

      if (meiro_mirror_has (mirror, flip) && meiro_shape_equal (image, shapes->pdata[index]))
        return flip;
    }
  return MEIRO_N_FLIPS;
}

/* With no `shape`, the chosen one and its images go. */
static MeiroLevel *
exchange (const MeiroGrip *grip, const MeiroShape *shape, MeiroMirror mirror)
{
  g_autoptr (GPtrArray) old = meiro_shapes_read (level_of (grip));
  g_autoptr (GPtrArray) shapes = meiro_shapes_new ();

  for (guint i = 0; i < old->len; i++)
    {
      MeiroFlip flip = find_likeness (grip, old, i, mirror);

      if (flip == MEIRO_N_FLIPS)
        g_ptr_array_add (shapes, meiro_shape_copy (old->pdata[i]));
      else if (shape != NULL)
        g_ptr_array_add (shapes, image_of (grip, shape, flip));
    }
  return level_with (grip, shapes);
}

MeiroLevel *
meiro_grip_exchange (const MeiroGrip *grip, const MeiroShape *shape, MeiroMirror mirror, GError **error)
{
  return meiro_shape_check_limits (shape, error) ? exchange (grip, shape, mirror) : NULL;
}

MeiroLevel *
meiro_grip_move (const MeiroGrip *grip, MeiroPoint offset, MeiroMirror mirror)
{
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level_of (grip));
  MeiroShape *shape = shapes->pdata[grip->chosen];
  MeiroPoint field = meiro_shape_field_size (level_of (grip));

  shape->centre = (MeiroPoint){ CLAMP (shape->centre.x + snap (offset.x), 0, field.x),
                                CLAMP (shape->centre.y + snap (offset.y), 0, field.y) };
  return exchange (grip, shape, mirror);
}

void
meiro_grip_remove (MeiroGrip *grip, MeiroMirror mirror)
{
  MeiroLevel *level = exchange (grip, NULL, mirror);

  grip->chosen = MEIRO_NO_SHAPE;
  meiro_document_apply (grip->document, level);
}
