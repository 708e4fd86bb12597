/* The window's pages: adding them, finding them, and closing them without losing work.
 *
 * It emits "changed" when the front page, or anything that the window shows of it, has changed, and "emptied"
 * when a request to close them all has gone through. */
#pragma once

#include "app/window/page.h"

#define MEIRO_TYPE_TABS (meiro_tabs_get_type ())
G_DECLARE_FINAL_TYPE (MeiroTabs, meiro_tabs, MEIRO, TABS, AdwBin)

/* Call this before any other function. */
void meiro_tabs_set_services (MeiroTabs *self, const MeiroServices *services);
GSettings *meiro_tabs_get_preferences (MeiroTabs *self);
AdwTabView *meiro_tabs_get_view (MeiroTabs *self);

void meiro_tabs_attach_bar (MeiroTabs *self, AdwTabBar *bar);

/* NULL when there is none. */
MeiroPage *meiro_tabs_get_front (MeiroTabs *self);
MeiroPage *meiro_tabs_find (MeiroTabs *self, const char *path);

void meiro_tabs_show (MeiroTabs *self, MeiroPage *page);

/* Adds a copy of the contents, which is untitled when `file` is NULL. */
MeiroPage *meiro_tabs_add (MeiroTabs *self, const MeiroContents *contents, const MeiroDiskState *file);

/* Sets whether a file is being opened. */
void meiro_tabs_set_awaiting (MeiroTabs *self, gboolean is_awaiting);

/* Restores the tabs that were open when Meiro last exited. */
void meiro_tabs_recover (MeiroTabs *self);

/* Adds a bundled level if nothing is open or opening. */
void meiro_tabs_ensure_one (MeiroTabs *self);

/* Asks about each page with unsaved work, and closes all or none. The next start restores the tabs. */
void meiro_tabs_close_all (MeiroTabs *self);

/* Closes all without asking. The next start restores the unsaved work too. */
void meiro_tabs_close_all_unasked (MeiroTabs *self);
