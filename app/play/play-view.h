/* Lets the user play a match, with the keyboard, the pointer, a gamepad or a touch screen.
 *
 * It emits "left" when they ask to leave, "over" after their last death, and "won" when a match that ends is
 * won. It also emits:
 * - "stepped" with the MeiroEvents, after each tick of the match;
 * - "resuming" before a pause ends, which returning TRUE prevents, and "pause-changed";
 * - "control", as the gamepads do, for rewinding and stepping. */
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

/* Opens the present level with its title. A match in a pack does this by itself. */
void meiro_play_view_introduce_level (MeiroPlayView *self, guint n_levels);

/* Each shows a result card until the user leaves, and returns it. Only the pack's texts are used. */
GtkWidget *meiro_play_view_show_ending (MeiroPlayView *self, const MeiroPack *pack);
GtkWidget *meiro_play_view_show_result (MeiroPlayView *self);

/* In a game of two players. */
void meiro_play_view_show_tally (MeiroPlayView *self, const char *tally);

gboolean meiro_play_view_is_paused (MeiroPlayView *self);
void meiro_play_view_set_paused (MeiroPlayView *self, gboolean paused);

/* For input from other widgets. `code` identifies the source. A press returns whether it was handled. */
gboolean meiro_play_view_press (MeiroPlayView *self, MeiroControl control, guint code);
void meiro_play_view_release (MeiroPlayView *self, MeiroControl control, guint code);
void meiro_play_view_handle_control (MeiroPlayView *self, MeiroControl control, guint code, gboolean pressed);

/* Whether a direction is held. */
gboolean meiro_play_view_holds_direction (MeiroPlayView *self);

/* Runs one tick, even while paused. */
void meiro_play_view_step (MeiroPlayView *self);
