/* What the menu, the keys, the palette and a dropped file do to shapes. */
#pragma once

#include "editor/editor.h"

/* The numbers of a shape that can be set. */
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

/* These four need a chosen shape. A value that would pass a limit changes nothing, and gives FALSE. */
gboolean meiro_shape_command_set (MeiroToolState *tools, MeiroShapeProperty property, int value,
                                  GError **error);
void meiro_shape_command_step (MeiroToolState *tools, MeiroShapeProperty property, int steps);
void meiro_shape_command_flip (MeiroToolState *tools, MeiroFlip flip);
void meiro_shape_command_duplicate (MeiroEditor *editor);

/* Asks for an SVG file, and places it in the middle. */
void meiro_shape_command_ask (MeiroEditor *editor);

/* Places a file that was dropped at a pixel of some widget. FALSE when it is no drawing for this level. */
gboolean meiro_shape_command_drop (MeiroEditor *editor, const char *path, GtkWidget *widget,
                                   MeiroVector pixel);
