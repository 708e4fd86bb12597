/* Shows what the lab has found, and puts it on the canvas. The bots play only while it is in sight.
 *
 * It emits "watch" with a replay. */
#pragma once

#include "editor/canvas/canvas.h"
#include "editor/model/lab.h"

#include <adwaita.h>

#define MEIRO_TYPE_LAB_PANEL (meiro_lab_panel_get_type ())
G_DECLARE_FINAL_TYPE (MeiroLabPanel, meiro_lab_panel, MEIRO, LAB_PANEL, AdwBin)

MeiroLabPanel *meiro_lab_panel_new (MeiroDocument *document, MeiroLab *lab, MeiroCanvas *canvas);

/* The solver's answer in a few words. Empty when it has none, and is not looking. */
char *meiro_lab_get_verdict (MeiroLab *lab);
