/* The game's controls, and the keys that the user has bound to them. */
#pragma once

#include <gtk/gtk.h>

/* The first four are the directions, in MeiroDirection's order. */
typedef enum
{
  MEIRO_CONTROL_UP,
  MEIRO_CONTROL_LEFT,
  MEIRO_CONTROL_DOWN,
  MEIRO_CONTROL_RIGHT,
  MEIRO_CONTROL_ACTION,
  MEIRO_CONTROL_PAUSE,
  MEIRO_CONTROL_REWIND,
  MEIRO_CONTROL_STEP_BACK,
  MEIRO_CONTROL_STEP_ON,
  MEIRO_CONTROL_LOOK,
  MEIRO_N_BINDINGS,
  MEIRO_CONTROL_LEAVE = MEIRO_N_BINDINGS,
  MEIRO_CONTROL_OTHER,
} MeiroControl;

/* A key's code is its hardware keycode. Other input sources have codes above those. */
enum
{
  MEIRO_CODE_FIRST_OF_GAMEPAD = 0x10000,
  MEIRO_CODE_TOUCH_PAD = 0x20000,
  MEIRO_CODE_POINTER,
  MEIRO_CODE_TRANSPORT,
};

#define MEIRO_KEYS_PER_CONTROL 2

/* A binding is a keyval, or this flag with the keyval that a US keyboard has at the key's position. */
#define MEIRO_KEY_BY_PLACE 0x40000000U

/* The "control" signal: a MeiroControl, a code that identifies the source, and whether it is pressed. */
guint meiro_control_signal_new (GType type);

/* Translated. */
const char *meiro_controls_get_label (MeiroControl control);

MeiroControl meiro_controls_find (GSettings *preferences, guint key, guint code);

/* For when the player is not being moved. A key's name then takes priority over its position, so that
 * Dvorak's comma is a command and not a direction. */
MeiroControl meiro_controls_find_command (GSettings *preferences, guint key, guint code);

/* 0 for an empty slot. */
guint meiro_controls_get_key (GSettings *preferences, MeiroControl control, int slot);

/* Unbinds the key from any other control. A key of 0 empties the slot. Directions are bound by position. */
void meiro_controls_bind (GSettings *preferences, MeiroControl control, int slot, guint key, guint code);
void meiro_controls_reset (GSettings *preferences);

/* Whether a key is free to be bound, and is not one that the window or the desktop needs. */
gboolean meiro_controls_can_bind (guint key);

/* The display name of a key, or of a control's first key. */
char *meiro_controls_name_key (guint key);
char *meiro_controls_name (GSettings *preferences, MeiroControl control);
