#pragma once

#include "app/arcade/arcade.h"
#include "app/window/tabs.h"

#define MEIRO_TYPE_WINDOW (meiro_window_get_type ())
G_DECLARE_FINAL_TYPE (MeiroWindow, meiro_window, MEIRO, WINDOW, AdwApplicationWindow)

/* So that it appears at once, it gets its menus only after its first frame, and the tabs that were open when
 * Meiro last ended. It then emits "ready". */
MeiroWindow *meiro_window_new (GtkApplication *application, const MeiroServices *services);
gboolean meiro_window_is_ready (MeiroWindow *self);

MeiroTabs *meiro_window_get_tabs (MeiroWindow *self);
MeiroArcade *meiro_window_get_arcade (MeiroWindow *self);

/* Brings the arcade to the front, and returns it. */
MeiroArcade *meiro_window_show_games (MeiroWindow *self);

/* A level in a tab, and a folder or a replay in the arcade. */
void meiro_window_open (MeiroWindow *self, GFile *file);
