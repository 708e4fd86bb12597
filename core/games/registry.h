/* The one list of games, and the levels that come with them. */
#pragma once

#include "core/engine/game-rules.h"
#include "core/formats/source.h"

/* Both end in NULL, and are in the same order. The first is the default. */
extern const MeiroGame *const meiro_games[];
extern const MeiroLevelType *const meiro_level_types[];

/* NULL when there is none. */
const MeiroGame *meiro_game_named (const char *name);

const MeiroGame *meiro_game_of (const MeiroLevel *level);

/* The levels in these bytes, whichever game they are for. */
GPtrArray *meiro_registry_read (const char *name, GBytes *bytes, GError **error);

/* A game's own levels, easiest first. */
GPtrArray *meiro_registry_bundled_levels (const MeiroGame *game);
