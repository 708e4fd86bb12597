/* Fresh levels of a game that can draft them. Each is kept only when the solver has won it.
 *
 * The answer follows from the seed and the difficulty alone, within one release. */
#pragma once

#include "core/engine/pack.h"
#include "core/engine/session.h"

/* A session that has been played to its win, on the level that was kept. NULL when it is cancelled. */
MeiroSession *meiro_generate_won (const MeiroGame *game, gint64 seed, int difficulty,
                                  GCancellable *cancellable);

/* Only its level. */
MeiroLevel *meiro_generate_level (const MeiroGame *game, gint64 seed, int difficulty,
                                  GCancellable *cancellable);

#define MEIRO_GENERATED_PACK_LEVELS 10

/* The levels of that seed for each difficulty from 1. NULL when it is cancelled. */
MeiroPack *meiro_generate_pack (const MeiroGame *game, gint64 seed, GCancellable *cancellable);
