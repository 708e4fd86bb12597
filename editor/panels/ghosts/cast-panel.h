/* Lists a maze's ghosts, and edits the chosen one. While it is visible, their starts and corners can be
 * dragged on the canvas. */
#pragma once

#include "editor/canvas/canvas.h"

#include <adwaita.h>

#define MEIRO_TYPE_CAST_PANEL (meiro_cast_panel_get_type ())
G_DECLARE_FINAL_TYPE (MeiroCastPanel, meiro_cast_panel, MEIRO, CAST_PANEL, GtkBox)

GtkWidget *meiro_cast_panel_new (MeiroToolState *tools, MeiroCanvas *canvas);
