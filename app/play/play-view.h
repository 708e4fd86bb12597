/* Lets a person play a match, with the keyboard, the pointer, a gamepad or a touch screen.
 *
 * It emits "left" when they ask to leave, and "over" when their last death has played out. For a play-test it
 * also emits:
 * - "stepped" with the MeiroEvents, after each tick of the match;
 * - "resuming" before it goes on from a pause, which returning TRUE forbids, and "pause-changed";
 * - "control", as the gamepads do, for the controls that move in time. */
#pragma once

#include "app/play/input/controls.h"
#include "app/play/services.h"
#include "app/play/view/screen.h"

#include <adwaita.h>

#define MEIRO_TYPE_PLAY_VIEW (meiro_play_view_get_type ())
G_DECLARE_FINAL_TYPE (MeiroPlayView, meiro_play_view, MEIRO, PLAY_VIEW, AdwBin)

/* Takes the match. */
MeiroPlayView *meiro_play_view_new (MeiroMatch *match, const MeiroServices *services);

MeiroMatch *meiro_play_view_get_match (MeiroPlayView *self);
MeiroScreen *meiro_play_view_get_screen (MeiroPlayView *self);

gboolean meiro_play_view_is_paused (MeiroPlayView *self);
void meiro_play_view_set_paused (MeiroPlayView *self, gboolean paused);

/* For input that comes by another way. `code` tells its sources apart. A press says whether it was of use. */
gboolean meiro_play_view_press (MeiroPlayView *self, MeiroControl control, guint code);
void meiro_play_view_release (MeiroPlayView *self, MeiroControl control, guint code);
void meiro_play_view_take_control (MeiroPlayView *self, MeiroControl control, guint code, gboolean pressed);

/* Whether a direction is held. */
gboolean meiro_play_view_is_steered (MeiroPlayView *self);

/* One tick, also while it is paused. */
void meiro_play_view_step (MeiroPlayView *self);
