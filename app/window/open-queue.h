/* Reads files into tabs, one at a time, so that their tabs and their questions keep their order. */
#pragma once

#include "app/window/tabs.h"

/* Brings its tab to the front if it has one. A file that needs a legend gets a dialog, and one that cannot
 * be read a toast. */
void meiro_open_queue_add (MeiroTabs *tabs, GFile *file);
