/* A row for each finding. Choosing one marks its cells on the canvas, and its button runs "editor.fix". */
#pragma once

#include "editor/canvas/canvas.h"

#include <adwaita.h>

#define MEIRO_TYPE_CHECKS_PANEL (meiro_checks_panel_get_type ())
G_DECLARE_FINAL_TYPE (MeiroChecksPanel, meiro_checks_panel, MEIRO, CHECKS_PANEL, AdwBin)

GtkWidget *meiro_checks_panel_new (MeiroChecker *checker, MeiroCanvas *canvas);
