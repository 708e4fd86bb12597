/* The attract mode. It loops: a game's introduction, then a bot playing the next level of a pack. */
#pragma once

#include "app/play/services.h"
#include "app/play/view/screen.h"

#include <adwaita.h>

#define MEIRO_TYPE_ATTRACT_MODE (meiro_attract_mode_get_type ())
G_DECLARE_FINAL_TYPE (MeiroAttractMode, meiro_attract_mode, MEIRO, ATTRACT_MODE, AdwBin)

/* Call this before any other function. */
void meiro_attract_mode_set_services (MeiroAttractMode *self, const MeiroServices *services);
/* Restarts the loop. The levels must be playable, and must not change afterwards. */
void meiro_attract_mode_set_levels (MeiroAttractMode *self, GPtrArray *levels);

/* NULL until the bot's game is ready. */
const MeiroMatch *meiro_attract_mode_get_match (MeiroAttractMode *self);
