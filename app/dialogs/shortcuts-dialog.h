/* The Keyboard Shortcuts dialog. */
#pragma once

#include <gtk/gtk.h>

void meiro_show_shortcuts (GtkWidget *window);
