/* Lets a person play a match, with the keyboard, a gamepad or a touch screen.
 *
 * It emits "left" when they ask to leave, and "over" when their last death has played out. */
#pragma once

#include "app/play/controls.h"
#include "app/play/screen.h"

#include <adwaita.h>

#define MEIRO_TYPE_PLAY_VIEW (meiro_play_view_get_type ())
G_DECLARE_FINAL_TYPE (MeiroPlayView, meiro_play_view, MEIRO, PLAY_VIEW, AdwBin)

/* Takes the match. */
MeiroPlayView *meiro_play_view_new (MeiroMatch *match);

MeiroMatch *meiro_play_view_get_match (MeiroPlayView *self);
MeiroScreen *meiro_play_view_get_screen (MeiroPlayView *self);
gboolean meiro_play_view_is_paused (MeiroPlayView *self);
