#pragma once

#include <gtk/gtk.h>

/* Calls back once, when a new window has first been painted. A window that the desktop keeps out of sight may
 * never be, so it waits only a moment. It does not call back for a window that has closed. */
void meiro_after_first_frame (GtkWindow *window, void (*callback) (GtkWindow *window));
