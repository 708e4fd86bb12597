#include "editor/model/tools/shape-properties.h"

#include <glib/gi18n.h>

const MeiroShapePropertyRange meiro_shape_property_ranges[] = {
  [MEIRO_SHAPE_PROPERTY_SCALE] = { N_ ("Size, in per cent"), MEIRO_MIN_SHAPE_SCALE, MEIRO_MAX_SHAPE_SCALE,
                                   10 },
  [MEIRO_SHAPE_PROPERTY_ANGLE] = { N_ ("Angle, in degrees"), 0, 359, 15 },
  [MEIRO_SHAPE_PROPERTY_SPIN] = { N_ ("Spin, in degrees a second"), -MEIRO_MAX_SPIN, MEIRO_MAX_SPIN, 15 },
};

int
meiro_shape_property_read (MeiroShapeProperty property, const MeiroShape *shape)
{
  return property == MEIRO_SHAPE_PROPERTY_SCALE   ? meiro_shape_scale (shape)
         : property == MEIRO_SHAPE_PROPERTY_ANGLE ? shape->angle
                                                  : shape->spin;
}

static gboolean
replace_shape (MeiroToolState *tools, const MeiroShape *shape, gconstpointer topic, GError **error)
{
  MeiroShapeSelection *shape_selection = meiro_tool_state_get_shape_selection (tools);
  MeiroLevel *level =
      meiro_shape_selection_replace (shape_selection, shape, meiro_tool_state_get_pen (tools).mirror, error);

  if (level != NULL)
    meiro_document_amend (shape_selection->document, level, topic);
  return level != NULL;
}

gboolean
meiro_shape_property_set (MeiroToolState *tools, MeiroShapeProperty property, int value, GError **error)
{
  g_autoptr (MeiroShape) shape = meiro_shape_selection_get (meiro_tool_state_get_shape_selection (tools));
  const MeiroShapePropertyRange *range = &meiro_shape_property_ranges[property];

  if (property == MEIRO_SHAPE_PROPERTY_SCALE)
    shape->growth = CLAMP (value, range->min, range->max) - 100;
  else if (property == MEIRO_SHAPE_PROPERTY_ANGLE)
    shape->angle = meiro_shape_wrap_angle (value);
  else
    shape->spin = CLAMP (value, range->min, range->max);
  return replace_shape (tools, shape, range, error);
}

void
meiro_shape_property_step (MeiroToolState *tools, MeiroShapeProperty property, int steps)
{
  g_autoptr (MeiroShape) shape = meiro_shape_selection_get (meiro_tool_state_get_shape_selection (tools));

  meiro_shape_property_set (
      tools, property,
      meiro_shape_property_read (property, shape) + steps * meiro_shape_property_ranges[property].step, NULL);
}

void
meiro_shape_flip_chosen (MeiroToolState *tools, MeiroFlip flip)
{
  g_autoptr (MeiroShape) shape = meiro_shape_selection_get (meiro_tool_state_get_shape_selection (tools));
  MeiroPoint centre = shape->centre;

  meiro_flip_shape (flip, meiro_document_get_committed (meiro_tool_state_get_document (tools)), shape);
  shape->centre = centre;
  replace_shape (tools, shape, NULL, NULL);
}
