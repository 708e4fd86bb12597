/* Completes and confirms the name of a file to be written. */
#pragma once

#include "editor/toolkit/compat.h"

/* Appends the extension to a typed name, unless a sandbox allows only that exact name. Our files are also
 * recognised by their contents. Shows a toast and returns NULL if the name then suggests another format. */
char *meiro_complete_path (GtkWidget *parent, const char *typed, const char *extension);

/* A file chooser confirms replacing only the name as typed. If `path` differs from that and exists, this asks
 * again. The callback gets the path, or NULL if the user cancels. */
void meiro_confirm_path (GtkWidget *parent, const char *typed, const char *path, MeiroPathsFunc callback,
                         gpointer data);

/* Asks where to save a file that must have this extension, and does both of those. */
void meiro_choose_path_with_extension (GtkWidget *parent, GSettings *preferences, const char *title,
                                       const char *kind, const char *extension, MeiroPathsFunc callback,
                                       gpointer data);
