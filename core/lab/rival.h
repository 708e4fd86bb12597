/* A run of one level to race against. */
#pragma once

#include "core/engine/match.h"

#include <gio/gio.h>

typedef struct
{
  MeiroMatch *match;    /* At its start, with the run loaded. */
  gboolean is_recorded; /* It is from the replay, and not the solver's. */
} MeiroRival;

/* The part of a replay that plays this level at this difficulty, or else a run by the solver. `replay` may be
 * NULL. This takes some seconds. If the solver finds nothing, the best bot stands in. The match is NULL if it
 * is cancelled. */
MeiroRival meiro_rival_find (const MeiroLevel *level, const MeiroStartOptions *options,
                             const GPtrArray *replay, GCancellable *cancellable);
