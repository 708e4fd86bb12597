/* Asks whose a high score is. It saves the name when it is left, and then emits "saved". */
#pragma once

#include <gtk/gtk.h>

#define MEIRO_TYPE_NAME_ENTRY (meiro_name_entry_get_type ())
G_DECLARE_FINAL_TYPE (MeiroNameEntry, meiro_name_entry, MEIRO, NAME_ENTRY, GtkEntry)

/* `path` is that of the score's replay. */
GtkWidget *meiro_name_entry_new (const char *path, GSettings *preferences);

void meiro_name_entry_save (MeiroNameEntry *self);
