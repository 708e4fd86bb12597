/* Asks for a new level's game, size and beginning. */
#pragma once

#include "core/level/level.h"

#include <gtk/gtk.h>

typedef void (*MeiroNewLevelFunc) (GtkWidget *parent, const MeiroLevel *level);

/* It begins with that type chosen. The callback runs only if the person goes ahead. */
void meiro_ask_for_new_level (GtkWidget *parent, const MeiroLevelType *type, MeiroNewLevelFunc callback);
