/* The dialogs of the main menu. */
#pragma once

#include <gtk/gtk.h>

void meiro_show_about (GtkWidget *window);
void meiro_show_preferences (GtkWidget *window, GSettings *preferences);
void meiro_show_shortcuts (GtkWidget *window);
