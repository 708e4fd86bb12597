/* What the menu, the keys, the palette and a dropped file do to shapes. */
#pragma once

#include "editor/editor.h"
#include "editor/model/tools/shape-properties.h"

/* It needs a chosen shape. */
void meiro_shape_command_duplicate (MeiroEditor *editor);

/* Asks for an SVG file, and places it in the middle. */
void meiro_shape_command_ask (MeiroEditor *editor);

/* Places a file that was dropped at a pixel of some widget. FALSE when it is no drawing for this level. */
gboolean meiro_shape_command_drop (MeiroEditor *editor, const char *path, GtkWidget *widget,
                                   MeiroVector pixel);
