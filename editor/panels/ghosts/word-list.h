/* The reference list of the script language's words. */
#pragma once

#include <gtk/gtk.h>

/* The words and their meanings, for a popover. Clicking a word activates "script.insert" with it. */
GtkWidget *meiro_word_list_new (void);
