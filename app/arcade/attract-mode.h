/* The attract mode: it introduces a game, lets a bot play the next of a pack's levels, and begins again. */
#pragma once

#include "app/play/services.h"
#include "app/play/view/screen.h"

#include <adwaita.h>

#define MEIRO_TYPE_ATTRACT_MODE (meiro_attract_mode_get_type ())
G_DECLARE_FINAL_TYPE (MeiroAttractMode, meiro_attract_mode, MEIRO, ATTRACT_MODE, AdwBin)

/* Before any other call. */
void meiro_attract_mode_set_services (MeiroAttractMode *self, const MeiroServices *services);
/* From the beginning. The levels must be playable, and must not change afterwards. */
void meiro_attract_mode_set_levels (MeiroAttractMode *self, GPtrArray *levels);

/* NULL until the bot's game is ready. */
const MeiroMatch *meiro_attract_mode_get_match (MeiroAttractMode *self);
