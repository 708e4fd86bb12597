/* Gives a window the size that the last one had, and keeps its own for the next. */
#pragma once

#include <gtk/gtk.h>

void meiro_window_size_remember (GtkWindow *window, GSettings *preferences);
