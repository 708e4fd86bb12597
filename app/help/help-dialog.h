/* A short introduction to the editor and to the Games. */
#pragma once

#include <gtk/gtk.h>

void meiro_show_help (GtkWidget *window);
