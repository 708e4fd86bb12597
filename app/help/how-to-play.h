/* A dialog with the whole of a game's guide. A gamepad can scroll it and close it. */
#pragma once

#include "app/play/services.h"
#include "core/level/level.h"

/* The level gives the game and the colours. */
void meiro_show_how_to_play (GtkWidget *window, const MeiroLevel *level, gboolean rewinds,
                             const MeiroServices *services);
