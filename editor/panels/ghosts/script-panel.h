/* Edits the ghosts' scripts. While it is visible, the canvas previews the selected script. */
#pragma once

#include "editor/canvas/canvas.h"

#include <adwaita.h>

#define MEIRO_TYPE_SCRIPT_PANEL (meiro_script_panel_get_type ())
G_DECLARE_FINAL_TYPE (MeiroScriptPanel, meiro_script_panel, MEIRO, SCRIPT_PANEL, AdwBin)

gboolean meiro_script_panel_supports (const MeiroLevelType *type);

GtkWidget *meiro_script_panel_new (MeiroToolState *tools, MeiroCanvas *canvas);

void meiro_script_panel_choose_ghost (MeiroScriptPanel *self, int ghost);
