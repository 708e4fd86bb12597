/* The palette's controls for adding a shape and editing the selected one. */
#pragma once

#include "editor/model/tools/tool-state.h"

#include <gtk/gtk.h>

GtkWidget *meiro_shape_panel_new (MeiroToolState *tools);
