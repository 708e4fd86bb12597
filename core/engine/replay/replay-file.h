/* How a replay is spelt: each leg's level, with a [Replay] group. */
#pragma once

#include "core/engine/replay/replay.h"
#include "core/formats/source.h"

GPtrArray *meiro_replay_read (const MeiroSource *source, GError **error);
GBytes *meiro_replay_write (const GPtrArray *replay);

/* It refuses one that is too long to be read again. */
gboolean meiro_replay_save (const GPtrArray *replay, const char *path, GError **error);
