/* The replay file format: each segment's level, with a [Replay] group. */
#pragma once

#include "core/engine/replay/replay.h"
#include "core/formats/source.h"

GPtrArray *meiro_replay_read (const MeiroSource *source, GError **error);
GBytes *meiro_replay_write (const GPtrArray *replay);

/* Fails for a replay that would be too long to read back. */
gboolean meiro_replay_save (const GPtrArray *replay, const char *path, GError **error);
