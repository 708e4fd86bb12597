/* Asks for a seed, a size and a difficulty, and shows the maze that they make. */
#pragma once

#include "editor/dialogs/new-dialog.h"

/* The callback runs only if the person goes ahead. */
void meiro_ask_for_seed (GtkWidget *parent, MeiroNewLevelFunc callback);
