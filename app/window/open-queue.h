/* Opens files in tabs, one at a time, so that their tabs and dialogs appear in order. */
#pragma once

#include "app/window/tabs.h"

/* Selects the file's tab if it has one. Shows a dialog if it needs a legend, and a toast if it is
 * unreadable. */
void meiro_open_queue_add (MeiroTabs *tabs, GFile *file);

/* The same for bytes that are in no file. `name` is what to call them. */
void meiro_open_queue_add_bytes (MeiroTabs *tabs, const char *name, GBytes *bytes);
