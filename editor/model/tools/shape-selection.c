#include "editor/model/tools/shape-selection.h"

#include "core/level/outline.h"
#include "core/level/shape-settings.h"

static const MeiroLevel *
level_of (const MeiroShapeSelection *selection)
{
  return meiro_document_get_committed (selection->document);
}

MeiroShape *
meiro_shape_selection_get (const MeiroShapeSelection *selection)
{
  if (selection->chosen == MEIRO_NO_SHAPE)
    return NULL;

  g_autoptr (GPtrArray) shapes = meiro_shapes_read (meiro_document_get_level (selection->document));

  return selection->chosen < (int) shapes->len ? g_ptr_array_steal_index (shapes, selection->chosen) : NULL;
}

void
meiro_shape_selection_choose_at (MeiroShapeSelection *selection, MeiroPoint place)
{
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level_of (selection));
  int best = 1;

  selection->chosen = MEIRO_NO_SHAPE;
  for (guint i = 0; i < shapes->len; i++)
    {
      g_autoptr (GPtrArray) outline = meiro_outline_of_shape (shapes->pdata[i]);
      MeiroRect near =
          meiro_rect_grow (meiro_outline_bounds (outline), MEIRO_SHAPE_SELECTION_STEP * MEIRO_OUTLINE_STEPS);
      int score = meiro_rect_contains (near, meiro_outline_steps (place))
                  + meiro_outline_contains (outline, meiro_outline_steps (place));

      if (score >= best)
        {
          best = score;
          selection->chosen = (int) i;
        }
    }
}

void
meiro_shape_selection_choose_next (MeiroShapeSelection *selection)
{
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level_of (selection));

  selection->chosen = shapes->len > 0 ? (selection->chosen + 1) % (int) shapes->len : MEIRO_NO_SHAPE;
}

void
meiro_shape_selection_follow_document (MeiroShapeSelection *selection)
{
  g_autoptr (MeiroShape) shape = meiro_shape_selection_get (selection);

  if (shape == NULL)
    selection->chosen = MEIRO_NO_SHAPE;
}

static MeiroShape *
image_of (const MeiroShapeSelection *selection, const MeiroShape *shape, MeiroFlip flip)
{
  MeiroShape *image = meiro_shape_copy (shape);

  meiro_flip_shape (flip, level_of (selection), image);
  return image;
}

static MeiroLevel *
level_with (const MeiroShapeSelection *selection, const GPtrArray *shapes)
{
  MeiroLevel *level = meiro_level_copy (level_of (selection));

  meiro_shapes_store (level, shapes);
  return level;
}

static int
snap (int units)
{
  return (units + (units < 0 ? -1 : 1) * (MEIRO_SHAPE_SELECTION_STEP / 2)) / MEIRO_SHAPE_SELECTION_STEP
         * MEIRO_SHAPE_SELECTION_STEP;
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
meiro_shape_selection_add (MeiroShapeSelection *selection, const MeiroShape *shape, MeiroMirror mirror,
                           GError **error)
{
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level_of (selection));
  g_autoptr (GPtrArray) added = meiro_shapes_new ();
  g_autoptr (MeiroShape) placed = meiro_shape_copy (shape);
  MeiroPoint field = meiro_shape_field_size (level_of (selection));
  int radius = (meiro_shape_radius (shape) / MEIRO_SHAPE_SELECTION_STEP + 1) * MEIRO_SHAPE_SELECTION_STEP;
  guint first = shapes->len;

  placed->centre = (MeiroPoint){ fit_within (snap (shape->centre.x), radius, field.x),
                                 fit_within (snap (shape->centre.y), radius, field.y) };
  for (MeiroFlip flip = 0; flip < MEIRO_N_FLIPS; flip++)
    {
      g_autoptr (MeiroShape) image = image_of (selection, placed, flip);

      if (meiro_mirror_has (mirror, flip)
          && !g_ptr_array_find_with_equal_func (added, image, same_centre, NULL))
        g_ptr_array_add (added, g_steal_pointer (&image));
    }
  g_ptr_array_extend_and_steal (shapes, g_steal_pointer (&added));
  if (!meiro_shapes_check_room (level_of (selection), shapes->len, error))
    return FALSE;
  selection->chosen = (int) first;
  meiro_document_apply (selection->document, level_with (selection, shapes));
  return TRUE;
}

/* The flip that maps the selected shape to the one at `index`, or MEIRO_N_FLIPS if there is none. */
static MeiroFlip
find_flip (const MeiroShapeSelection *selection, const GPtrArray *shapes, guint index, MeiroMirror mirror)
{
  if ((int) index == selection->chosen)
    return 0;
  for (MeiroFlip flip = 1; flip < MEIRO_N_FLIPS; flip++)
    {
      g_autoptr (MeiroShape) image = image_of (selection, shapes->pdata[selection->chosen], flip);

      if (meiro_mirror_has (mirror, flip) && meiro_shape_equal (image, shapes->pdata[index]))
        return flip;
    }
  return MEIRO_N_FLIPS;
}

/* A NULL `shape` removes the selected shape and its images. */
static MeiroLevel *
replace_shape (const MeiroShapeSelection *selection, const MeiroShape *shape, MeiroMirror mirror)
{
  g_autoptr (GPtrArray) old = meiro_shapes_read (level_of (selection));
  g_autoptr (GPtrArray) shapes = meiro_shapes_new ();

  for (guint i = 0; i < old->len; i++)
    {
      MeiroFlip flip = find_flip (selection, old, i, mirror);

      if (flip == MEIRO_N_FLIPS)
        g_ptr_array_add (shapes, meiro_shape_copy (old->pdata[i]));
      else if (shape != NULL)
        g_ptr_array_add (shapes, image_of (selection, shape, flip));
    }
  return level_with (selection, shapes);
}

MeiroLevel *
meiro_shape_selection_replace (const MeiroShapeSelection *selection, const MeiroShape *shape,
                               MeiroMirror mirror, GError **error)
{
  return meiro_shape_check_limits (shape, error) ? replace_shape (selection, shape, mirror) : NULL;
}

MeiroLevel *
meiro_shape_selection_move (const MeiroShapeSelection *selection, MeiroPoint offset, MeiroMirror mirror)
{
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level_of (selection));
  MeiroShape *shape = shapes->pdata[selection->chosen];
  MeiroPoint field = meiro_shape_field_size (level_of (selection));

  shape->centre = (MeiroPoint){ CLAMP (shape->centre.x + snap (offset.x), 0, field.x),
                                CLAMP (shape->centre.y + snap (offset.y), 0, field.y) };
  return replace_shape (selection, shape, mirror);
}

void
meiro_shape_selection_remove (MeiroShapeSelection *selection, MeiroMirror mirror)
{
  MeiroLevel *level = replace_shape (selection, NULL, mirror);

  selection->chosen = MEIRO_NO_SHAPE;
  meiro_document_apply (selection->document, level);
}
