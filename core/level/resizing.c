#include "core/level/resizing.h"

#include "core/base/string-utils.h"
#include "core/level/layer.h"
#include "core/level/settings.h"
#include "core/level/shape-settings.h"

#include <glib/gi18n.h>

/* A limit on cell tests, so that a huge level cannot take long. */
#define MAX_CELL_TESTS 50000000

/* A blank level of the stated size with the same settings. NULL if nothing could need moving. */
static MeiroLevel *
level_before (const MeiroLevel *level, MeiroPoint stated)
{
  if (level->type->layer == NULL || (stated.x == level->width && stated.y == level->height)
      || !meiro_level_check_size (stated.x, stated.y, NULL))
    return NULL;

  g_autoptr (MeiroLevel) before = meiro_level_new (level->type, stated.x, stated.y);

  meiro_settings_share (before, level->settings, level->comments);

  g_autoptr (MeiroLevel) layer = meiro_layer_read (before);
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (before);
  gboolean has_layer = (gsize) meiro_level_count (layer, layer->type->blank) < meiro_level_area (layer);

  return has_layer || shapes->len > 0 ? g_steal_pointer (&before) : NULL;
}

static MeiroPoint
shifted (MeiroPoint cell, MeiroPoint shift)
{
  return (MeiroPoint){ cell.x + shift.x, cell.y + shift.y };
}

static gboolean
fits (const MeiroLevel *level, const GArray *cells, MeiroPoint shift)
{
  for (guint i = 0; i < cells->len; i++)
    {
      MeiroPoint cell = shifted (meiro_points_get (cells, i), shift);

      if (!meiro_level_contains (level, cell)
          || !level->type->layer->fits_under (meiro_level_get (level, cell)))
        return FALSE;
    }
  return TRUE;
}

/* Whether exactly one offset puts all of `cells` under cells that allow it. */
static gboolean
find_shift (const MeiroLevel *level, MeiroPoint stated, const GArray *cells, MeiroPoint *shift)
{
  MeiroRect shifts = meiro_rect_between ((MeiroPoint){ 0, 0 },
                                         (MeiroPoint){ level->width - stated.x, level->height - stated.y });
  int n_fitting = 0;

  if ((gint64) shifts.width * shifts.height * cells->len > MAX_CELL_TESTS)
    return FALSE;
  for (int y = shifts.y; y < shifts.y + shifts.height; y++)
    for (int x = shifts.x; x < shifts.x + shifts.width; x++)
      if (fits (level, cells, (MeiroPoint){ x, y }))
        {
          *shift = (MeiroPoint){ x, y };
          n_fitting++;
        }
  return n_fitting == 1;
}

static void
shift_shapes (MeiroLevel *level, GPtrArray *shapes, MeiroPoint shift)
{
  MeiroPoint cell = meiro_shape_cell_size (level->type);
  MeiroPoint field = meiro_shape_field_size (level);

  for (guint i = 0; i < shapes->len; i++)
    {
      MeiroShape *shape = shapes->pdata[i];

      shape->centre = (MeiroPoint){ CLAMP (shape->centre.x + shift.x * cell.x, 0, field.x),
                                    CLAMP (shape->centre.y + shift.y * cell.y, 0, field.y) };
    }
}

void
meiro_resizing_follow (MeiroLevel *level, MeiroPoint stated, char **notes)
{
  g_autoptr (MeiroLevel) before = level_before (level, stated);

  if (before == NULL)
    return;

  g_autoptr (MeiroLevel) layer = meiro_layer_read (before);
  g_autoptr (GArray) cells = meiro_points_new ();
  MeiroPoint shift = { 0, 0 };

  for (gsize i = 0; i < meiro_level_area (layer); i++)
    if (layer->cells[i] != layer->type->blank)
      meiro_points_add (cells, meiro_level_point (layer, i));
  if (!find_shift (level, stated, cells, &shift))
    {
      meiro_resizing_warn (level, stated, notes);
      return;
    }

  g_autoptr (MeiroLevel) moved = meiro_level_new (layer->type, level->width, level->height);
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (before);

  for (guint i = 0; i < cells->len; i++)
    meiro_level_set (moved, shifted (meiro_points_get (cells, i), shift),
                     meiro_level_get (layer, meiro_points_get (cells, i)));
  shift_shapes (level, shapes, shift);

  /* Remove the old positions at the old size, since they may lie outside the new one. */
  meiro_level_fill (layer, meiro_level_bounds (layer), layer->type->blank);
  meiro_layer_store (before, layer);
  meiro_shapes_store (before, shapes);
  meiro_settings_share (level, before->settings, before->comments);
  meiro_layer_store (level, moved);
  meiro_string_add_line (notes, _ (level->type->layer->moved_note), stated.x, stated.y);
}

void
meiro_resizing_warn (const MeiroLevel *level, MeiroPoint stated, char **notes)
{
  g_autoptr (MeiroLevel) before = level_before (level, stated);

  if (before != NULL)
    meiro_string_add_line (
        notes,
        _ ("The level was resized from %d × %d cells. Meiro cannot tell whether its bonuses and shapes should move, so look at them."),
        stated.x, stated.y);
}
