/* What the menu, the keys, the palette and a dropped file do to shapes. */
#pragma once

#include "editor/editor.h"

/* The numbers of a shape that can be set. */
typedef enum
{
  MEIRO_DIAL_SCALE,
  MEIRO_DIAL_ANGLE,
  MEIRO_DIAL_SPIN,
  MEIRO_N_DIALS
} MeiroShapeDial;

typedef struct
{
  const char *label; /* Untranslated. */
  int min, max, step;
} MeiroShapeDialRange;

extern const MeiroShapeDialRange meiro_dial_ranges[MEIRO_N_DIALS];

int meiro_dial_read (MeiroShapeDial dial, const MeiroShape *shape);

/* These four need a chosen shape. A value that would pass a limit changes nothing, and gives FALSE. */
gboolean meiro_shape_command_set (MeiroWorkbench *workbench, MeiroShapeDial dial, int value, GError **error);
void meiro_shape_command_step (MeiroWorkbench *workbench, MeiroShapeDial dial, int steps);
void meiro_shape_command_flip (MeiroWorkbench *workbench, MeiroFlip flip);
void meiro_shape_command_duplicate (MeiroEditor *editor);

/* Asks for an SVG file, and places it in the middle. */
void meiro_shape_command_ask (MeiroEditor *editor);

/* Places a file that was dropped at a pixel of some widget. FALSE when it is no drawing for this level. */
gboolean meiro_shape_command_drop (MeiroEditor *editor, const char *path, GtkWidget *widget,
                                   MeiroVector pixel);
