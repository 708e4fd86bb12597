/* Commands that add shapes, from the menu, a key, the palette or a dropped file. */
#pragma once

#include "editor/editor.h"
#include "editor/model/tools/shape-properties.h"

/* A shape must be selected. */
void meiro_shape_command_duplicate (MeiroEditor *editor);

/* Asks for an SVG file, and places it in the middle. */
void meiro_shape_command_ask (MeiroEditor *editor);

/* Places a file dropped at `pixel` in `widget`. Returns FALSE unless it is an SVG that the level can take. */
gboolean meiro_shape_command_drop (MeiroEditor *editor, const char *path, GtkWidget *widget,
                                   MeiroVector pixel);
