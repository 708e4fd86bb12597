/* Shows a paused game on the editor's canvas, and keeps it aligned as the level is painted and reshaped. */
#pragma once

#include "app/play/view/screen.h"
#include "editor/canvas/canvas.h"

typedef struct MeiroPausedGame MeiroPausedGame;

/* All are borrowed. */
MeiroPausedGame *meiro_paused_game_new (const MeiroMatch *match, MeiroScreen *screen, MeiroCanvas *canvas,
                                        GSettings *preferences);
void meiro_paused_game_free (MeiroPausedGame *game);

MeiroGameOverlay meiro_paused_game_get_overlay (MeiroPausedGame *game);
