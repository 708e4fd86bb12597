/* The line under the editor: the cursor and the level, a hint, the solver's verdict, and the zoom. */
#pragma once

#include "editor/canvas/canvas.h"
#include "editor/model/lab.h"

#define MEIRO_TYPE_STATUS_BAR (meiro_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (MeiroStatusBar, meiro_status_bar, MEIRO, STATUS_BAR, GtkBox)

void meiro_status_bar_follow (MeiroStatusBar *self, MeiroToolState *tools, MeiroCanvas *canvas,
                              MeiroLab *lab);

/* A game's hint replaces all the drawing information. NULL restores it. */
void meiro_status_bar_set_hint (MeiroStatusBar *self, const char *hint);

void meiro_status_bar_show_scripts_button (MeiroStatusBar *self, gboolean visible);
