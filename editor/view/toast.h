/* News that needs no answer. */
#pragma once

#include <adwaita.h>

/* The nearest toast overlay shows the text, as plain text. */
void meiro_widget_toast (gpointer widget, const char *text);
