/* A scrollbar that follows a text view between frames.
 *
 * GTK 4.8 measures text during a frame, and then draws its own scrollbar unallocated, with a warning. */
#pragma once

#include <gtk/gtk.h>

/* It keeps its width when all the text fits, so that the text does not rewrap. */
GtkWidget *meiro_late_scrollbar_new (GtkAdjustment *followed);
