/* Defers work until a window has appeared. */
#pragma once

#include <gtk/gtk.h>

/* Calls back once, after a new window's first frame, or after a short timeout, since a hidden window may
 * never be painted. It does not call back if the window has closed. */
void meiro_after_first_frame (GtkWindow *window, void (*callback) (GtkWindow *window));
