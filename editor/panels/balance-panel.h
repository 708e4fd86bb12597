/* Easier and Harder, with what they suggest, which it also marks on the canvas. */
#pragma once

#include "editor/canvas/canvas.h"

#define MEIRO_TYPE_BALANCE_PANEL (meiro_balance_panel_get_type ())
G_DECLARE_FINAL_TYPE (MeiroBalancePanel, meiro_balance_panel, MEIRO, BALANCE_PANEL, GtkBox)

GtkWidget *meiro_balance_panel_new (MeiroToolState *tools, MeiroCanvas *canvas);

/* Ends the search, and drops what it found. */
void meiro_balance_panel_dismiss (MeiroBalancePanel *self);
