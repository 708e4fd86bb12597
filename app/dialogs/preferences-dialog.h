/* Playing, sound and keys. */
#pragma once

#include <gtk/gtk.h>

void meiro_show_preferences (GtkWidget *window, GSettings *preferences);
