/* Every gamepad, as one source of the "control" signal. */
#pragma once

#include "app/play/input/controls.h"

#define MEIRO_TYPE_GAMEPADS (meiro_gamepads_get_type ())
G_DECLARE_FINAL_TYPE (MeiroGamepads, meiro_gamepads, MEIRO, GAMEPADS, GObject)

MeiroGamepads *meiro_gamepads_new (void);
/* Connects to "control", swapped. Finding gamepads is slow, so it is put off until the first call. */
void meiro_gamepads_listen (MeiroGamepads *self, GCallback on_control, gpointer listener);

/* Whether a gamepad was pressed more lately than a key. It emits "use-changed" when that changes. */
gboolean meiro_gamepads_are_in_use (MeiroGamepads *self);
void meiro_gamepads_set_in_use (MeiroGamepads *self, gboolean in_use);

/* What to press for a control, on a gamepad if one is in use and otherwise on the keyboard. */
char *meiro_gamepads_name_control (MeiroGamepads *self, GSettings *preferences, MeiroControl control);

/* Events from libmanette. Buttons and axes have Linux's codes, and an axis runs from -1 to 1. */
void meiro_gamepads_handle_button (MeiroGamepads *self, guint button, gboolean pressed);
void meiro_gamepads_handle_axis (MeiroGamepads *self, guint axis, double value);
void meiro_gamepads_handle_hat (MeiroGamepads *self, guint axis, int value);
void meiro_gamepads_handle_unplugging (MeiroGamepads *self);
