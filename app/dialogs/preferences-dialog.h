/* The Preferences dialog: playing, sound and keys. */
#pragma once

#include "app/play/services.h"

#include <gtk/gtk.h>

void meiro_show_preferences (GtkWidget *window, const MeiroServices *services);
