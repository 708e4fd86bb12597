/* Finds the translations and the settings schema, whether the program is installed or in its build folder. */
#pragma once

#include <gio/gio.h>

void meiro_installation_set_up_language (void);

GSettings *meiro_installation_open_preferences (void);
