#pragma once

#include "app/application.h"
#include "app/tabs.h"

#define MEIRO_TYPE_WINDOW (meiro_window_get_type ())
G_DECLARE_FINAL_TYPE (MeiroWindow, meiro_window, MEIRO, WINDOW, AdwApplicationWindow)

/* With the tabs that were open when Meiro last died, if it did. */
MeiroWindow *meiro_window_new (MeiroApplication *application);

MeiroTabs *meiro_window_get_tabs (MeiroWindow *self);
