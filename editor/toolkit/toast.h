/* Toasts: brief messages that need no answer. */
#pragma once

#include <adwaita.h>

/* The nearest toast overlay shows the text, as plain text. */
void meiro_widget_toast (gpointer widget, const char *text);

/* The same, with a button. Returns the toast, whose "button-clicked" the caller connects, or NULL. */
AdwToast *meiro_widget_toast_with_button (gpointer widget, const char *text, const char *button_label);
