/* The About dialog: the name, the version and the licence. */
#pragma once

#include <gtk/gtk.h>

void meiro_show_about (GtkWidget *window);
