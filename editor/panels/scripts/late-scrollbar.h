/* A scrollbar that follows a text view between frames.
 *
 * GTK 4.8 measures text in the middle of a frame, and then draws its own scrollbar unplaced, with a warning.
 */
#pragma once

#include <gtk/gtk.h>

/* It keeps its room while all fits, so that the text does not wrap anew. */
GtkWidget *meiro_late_scrollbar_new (GtkAdjustment *followed);
