/* Plays a match from the frame clock, with the keyboard and the speaker. It emits "finished" on Escape. */
#pragma once

#include "app/play/speaker.h"
#include "core/draw/viewport.h"
#include "core/engine/match.h"

#include <gtk/gtk.h>

#define MEIRO_TYPE_PLAY_VIEW (meiro_play_view_get_type ())
G_DECLARE_FINAL_TYPE (MeiroPlayView, meiro_play_view, MEIRO, PLAY_VIEW, GtkWidget)

/* Takes the match. With no viewport, it fits the level to itself. */
MeiroPlayView *meiro_play_view_new (MeiroMatch *match, const MeiroViewport *viewport, MeiroSpeaker *speaker,
                                    GSettings *preferences);

const MeiroMatch *meiro_play_view_get_match (MeiroPlayView *self);
gboolean meiro_play_view_is_paused (MeiroPlayView *self);
