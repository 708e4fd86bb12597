/* Shorthands for widgets that are made in code. */
#pragma once

#include <adwaita.h>

/* Gives a control its name for a screen reader. */
void meiro_widget_set_label (gpointer widget, const char *label);

/* The nearest toast overlay shows the text, as plain text. */
void meiro_widget_toast (gpointer widget, const char *text);

void meiro_widget_remove_children (GtkBox *box);

/* Plain text that wraps, and starts at the left. */
GtkWidget *meiro_wrapping_label_new (const char *text);
