/* The list of keys. */
#pragma once

#include <gtk/gtk.h>

void meiro_show_shortcuts (GtkWidget *window);
