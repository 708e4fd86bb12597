/* The tools, mirrors and cells to choose from. Its buttons run the editor's actions. */
#pragma once

#include "editor/model/tools/tool-state.h"

#include <gtk/gtk.h>

GtkWidget *meiro_palette_new (MeiroToolState *tools, GtkWidget *stamps_button);
