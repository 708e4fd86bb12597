/* Builds the groups and rows of the dialogs that are lists. */
#pragma once

#include <adwaita.h>

AdwPreferencesGroup *meiro_rows_add_group (AdwPreferencesPage *page, const char *title);

/* The title is plain text. There may be no suffix. */
AdwActionRow *meiro_rows_add (AdwPreferencesGroup *group, const char *title, GtkWidget *suffix);

/* The same, and the title also names the control for a screen reader. */
AdwActionRow *meiro_rows_add_control (AdwPreferencesGroup *group, const char *title, GtkWidget *control);

void meiro_rows_add_switch (AdwPreferencesGroup *group, GSettings *preferences, const char *key,
                            const char *title, const char *subtitle);
