/* The program's own files, found beside it whether it is installed or still in its build folder. */
#pragma once

#include <gio/gio.h>

void meiro_installation_set_up_language (void);

GSettings *meiro_installation_open_preferences (void);
