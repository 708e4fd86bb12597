/* A replay being watched. Its position counts ticks across all of its segments. */
#pragma once

#include "core/engine/match.h"

typedef struct MeiroPlayback MeiroPlayback;

/* Plays the replay through once, and fails if the outcome differs from the recorded one. */
MeiroPlayback *meiro_playback_new (const MeiroGameModule *game, const GPtrArray *replay,
                                   GCancellable *cancellable, GError **error);
void meiro_playback_free (MeiroPlayback *playback);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroPlayback, meiro_playback_free)

const MeiroMatch *meiro_playback_get_match (const MeiroPlayback *playback);
const GPtrArray *meiro_playback_get_replay (const MeiroPlayback *playback);
int meiro_playback_get_length (const MeiroPlayback *playback);
int meiro_playback_get_position (const MeiroPlayback *playback);

/* Replaces the contents of `events`. */
void meiro_playback_step (MeiroPlayback *playback, MeiroEvents *events);
void meiro_playback_seek (MeiroPlayback *playback, int position);
