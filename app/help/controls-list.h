/* A game's controls, for the keyboard or the gamepad, whichever is in use. */
#pragma once

#include "app/play/services.h"
#include "core/level/game-module.h"

#include <adwaita.h>

#define MEIRO_TYPE_CONTROLS_LIST (meiro_controls_list_get_type ())
G_DECLARE_FINAL_TYPE (MeiroControlsList, meiro_controls_list, MEIRO, CONTROLS_LIST, GtkBox)

/* A puzzle can always be undone. With `rewinds`, any game can. */
GtkWidget *meiro_controls_list_new (const MeiroGameModule *game, const MeiroServices *services,
                                    gboolean rewinds);
