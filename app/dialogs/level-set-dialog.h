/* Asks which level of a set to edit, or whether to play them all. */
#pragma once

#include "editor/model/files/disk.h"

#include <gtk/gtk.h>

/* It is called exactly once, with NULL when no level is to be edited. */
typedef void (*MeiroLevelChosenFunc) (GtkWidget *parent, const MeiroLevel *level);

void meiro_ask_which_level (GtkWidget *parent, const MeiroDiskState *file, MeiroLevelChosenFunc callback);
