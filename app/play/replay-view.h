/* Plays a replay, with pausing and seeking. It emits "left" when the user asks to leave. */
#pragma once

#include "app/play/services.h"
#include "core/engine/replay/playback.h"

#include <gtk/gtk.h>

#define MEIRO_TYPE_REPLAY_VIEW (meiro_replay_view_get_type ())
G_DECLARE_FINAL_TYPE (MeiroReplayView, meiro_replay_view, MEIRO, REPLAY_VIEW, GtkBox)

/* Takes the playback. */
MeiroReplayView *meiro_replay_view_new (MeiroPlayback *playback, const MeiroServices *services);

const MeiroPlayback *meiro_replay_view_get_playback (MeiroReplayView *self);
