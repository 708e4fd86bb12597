/* Shows the lab's results, and marks them on the canvas. The bots play only while the panel is visible.
 *
 * It emits "watch" with a replay, and the tick to start from. */
#pragma once

#include "editor/canvas/canvas.h"
#include "editor/model/lab.h"

#include <adwaita.h>

#define MEIRO_TYPE_LAB_PANEL (meiro_lab_panel_get_type ())
G_DECLARE_FINAL_TYPE (MeiroLabPanel, meiro_lab_panel, MEIRO, LAB_PANEL, AdwBin)

MeiroLabPanel *meiro_lab_panel_new (MeiroToolState *tools, MeiroLab *lab, MeiroCanvas *canvas);

void meiro_lab_panel_dismiss_suggestions (MeiroLabPanel *self);

/* The solver's answer in a few words. Empty if there is no answer and no search is running. */
char *meiro_lab_get_verdict (MeiroLab *lab);
