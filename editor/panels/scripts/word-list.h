#pragma once

#include <gtk/gtk.h>

/* The language's words with their meanings, for a popover. A click on one activates "script.insert" with it.
 */
GtkWidget *meiro_word_list_new (void);
