/* Asks for a new level's game, size and template. */
#pragma once

#include "core/level/level.h"

#include <gtk/gtk.h>

typedef void (*MeiroNewLevelFunc) (GtkWidget *parent, const MeiroLevel *level);

/* `type` is selected at first. The callback is not called if the user cancels. */
void meiro_ask_for_new_level (GtkWidget *parent, const MeiroLevelType *type, MeiroNewLevelFunc callback);
