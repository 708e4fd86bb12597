/* The last step of choosing a file to write. */
#pragma once

#include "editor/toolkit/compat.h"

/* The path for a name that was typed without the extension. A sandbox may allow only the name as it was
 * typed, and our files are known by their contents too. NULL, after a toast, when that name would mislead. */
char *meiro_complete_path (GtkWidget *parent, const char *typed, const char *extension);

/* A file chooser asks only about the name as it was typed. So when an extension has been added to that, and
 * such a file is there, this asks again. The callback gets the path, or NULL when the person backs out. */
void meiro_confirm_path (GtkWidget *parent, const char *typed, const char *path, MeiroPathsFunc callback,
                         gpointer data);
