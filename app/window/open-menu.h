/* The menu beside Open: the recent files, and each game's examples. Its items run the window's actions. */
#pragma once

#include <gio/gio.h>

void meiro_open_menu_fill (GMenu *menu, GSettings *preferences);
