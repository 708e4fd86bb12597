/* Saves the window's size, and restores it at the next start. */
#pragma once

#include <gtk/gtk.h>

void meiro_window_size_remember (GtkWindow *window, GSettings *preferences);
