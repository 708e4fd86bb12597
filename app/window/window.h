/* The main window, which switches between the editor's tabs and the arcade. */
#pragma once

#include "app/arcade/arcade.h"
#include "app/window/tabs.h"

#define MEIRO_TYPE_WINDOW (meiro_window_get_type ())
G_DECLARE_FINAL_TYPE (MeiroWindow, meiro_window, MEIRO, WINDOW, AdwApplicationWindow)

/* To appear sooner, it builds its menus and restores its tabs after its first frame, and then emits
 * "ready". */
MeiroWindow *meiro_window_new (GtkApplication *application, const MeiroServices *services);
gboolean meiro_window_is_ready (MeiroWindow *self);

MeiroTabs *meiro_window_get_tabs (MeiroWindow *self);
MeiroArcade *meiro_window_get_arcade (MeiroWindow *self);

/* Brings the arcade to the front, and returns it. */
MeiroArcade *meiro_window_show_games (MeiroWindow *self);

/* Opens a level in a tab, and a folder or a replay in the arcade. */
void meiro_window_open (MeiroWindow *self, GFile *file);

/* The same, as for a double click: a pack or a folder is opened to be played. */
void meiro_window_launch (MeiroWindow *self, GFile *file);

/* Edit or Games, whichever the window was last closed on. */
void meiro_window_show_last_side (MeiroWindow *self);
