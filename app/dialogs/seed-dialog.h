/* Asks for a seed, a size and a difficulty, and shows the maze that they make. */
#pragma once

#include "editor/dialogs/new-dialog.h"

/* The callback is not called if the user cancels. */
void meiro_ask_for_seed (GtkWidget *parent, MeiroNewLevelFunc callback);
