/* The line under the editor: the cursor and the level, a hint, the solver's verdict, and the zoom. */
#pragma once

#include "editor/canvas/canvas.h"
#include "editor/model/lab.h"

#define MEIRO_TYPE_STATUS_BAR (meiro_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (MeiroStatusBar, meiro_status_bar, MEIRO, STATUS_BAR, GtkBox)

void meiro_status_bar_follow (MeiroStatusBar *self, MeiroToolState *tools, MeiroCanvas *canvas,
                              MeiroLab *lab);

/* A game's hint takes the place of all that is about drawing, until NULL gives it back. */
void meiro_status_bar_set_hint (MeiroStatusBar *self, const char *hint);

void meiro_status_bar_offer_scripts (MeiroStatusBar *self, gboolean offers);
