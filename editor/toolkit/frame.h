/* Gives GTK a compositor's frames as textures, on the surface's own pixels. All our drawing goes this way. */
#pragma once

#include "core/draw/compositor.h"

#include <gtk/gtk.h>

MeiroPoint meiro_widget_get_size (gpointer widget);

/* Device pixels to one of the widget's: 1.25 on a screen at 125 per cent. */
double meiro_widget_get_density (gpointer widget);

/* Has the widget laid out and drawn again when that changes. GTK does so only for whole scales. */
void meiro_widget_follow_density (GtkWidget *widget);

/* The context is borrowed, and in the widget's pixels. */
cairo_t *meiro_frame_begin (GtkWidget *widget, MeiroCompositor *compositor);
void meiro_frame_end (GtkWidget *widget, MeiroCompositor *compositor, GtkSnapshot *snapshot);
