/* The most recently opened or saved files, kept in the preferences. */
#pragma once

#include <gio/gio.h>

void meiro_recent_add (GSettings *preferences, const char *path);

/* For a file that has been renamed. */
void meiro_recent_replace (GSettings *preferences, const char *old_path, const char *path);

/* The folder of the most recent file, or NULL. */
char *meiro_recent_get_folder (GSettings *preferences);

/* A menu that stays up to date. Its items run "win.open-uri". */
GMenuModel *meiro_recent_menu_new (GSettings *preferences);

/* The latest first. */
GStrv meiro_recent_get_paths (GSettings *preferences);
