/* Edits the scale, angle and spin of the selected shape, and flips it. */
#pragma once

#include "editor/model/tools/tool-state.h"

typedef enum
{
  MEIRO_SHAPE_PROPERTY_SCALE,
  MEIRO_SHAPE_PROPERTY_ANGLE,
  MEIRO_SHAPE_PROPERTY_SPIN,
  MEIRO_N_SHAPE_PROPERTIES
} MeiroShapeProperty;

typedef struct
{
  const char *label; /* Untranslated. */
  int min, max, step;
} MeiroShapePropertyRange;

extern const MeiroShapePropertyRange meiro_shape_property_ranges[MEIRO_N_SHAPE_PROPERTIES];

int meiro_shape_property_read (MeiroShapeProperty property, const MeiroShape *shape);

/* These need a selected shape. A value that would exceed a limit changes nothing, and gives FALSE. */
gboolean meiro_shape_property_set (MeiroToolState *tools, MeiroShapeProperty property, int value,
                                   GError **error);
void meiro_shape_property_step (MeiroToolState *tools, MeiroShapeProperty property, int steps);
void meiro_shape_flip_chosen (MeiroToolState *tools, MeiroFlip flip);
