/* Passes a compositor's frames to GTK as textures, aligned to device pixels. All our drawing uses it. */
#pragma once

#include "core/draw/compositor.h"

#include <gtk/gtk.h>

MeiroPoint meiro_widget_get_size (gpointer widget);

/* Device pixels per widget pixel: 1.25 on a screen at 125 per cent. */
double meiro_widget_get_density (gpointer widget);

/* Lays out and redraws the widget when the density changes. GTK does that only for integer scales. */
void meiro_widget_follow_density (GtkWidget *widget);

/* The context is borrowed, and in the widget's pixels. */
cairo_t *meiro_frame_begin (GtkWidget *widget, MeiroCompositor *compositor);
void meiro_frame_end (GtkWidget *widget, MeiroCompositor *compositor, GtkSnapshot *snapshot);

/* For an image from meiro_image_new(). The texture is borrowed. */
GdkTexture *meiro_image_get_texture (cairo_surface_t *image);
