/* Turns direction keys into the one input that a tick takes. */
#pragma once

#include "core/engine/game-rules.h"

/* Half a second, counted from the press. */
#define MEIRO_TAP_TICKS 30

#define MEIRO_MAX_HELD_KEYS 8

/* Zero it to initialise it, and whenever a key release may have been missed. */
typedef struct
{
  struct
  {
    guint code;
    MeiroDirection direction;
  } held[MEIRO_MAX_HELD_KEYS]; /* The newest is last. */
  int n_held;

  gboolean has_tap; /* The latest press, until its turn is made or its time is up. */
  MeiroDirection tap;
  int tap_age;
  MeiroPoint last_cell;
} MeiroDirectionKeys;

/* `code` tells two keys for one direction apart. A repeat of a held key does nothing. */
void meiro_direction_keys_press (MeiroDirectionKeys *keys, guint code, MeiroDirection direction);
void meiro_direction_keys_release (MeiroDirectionKeys *keys, guint code);

gboolean meiro_direction_keys_holds (const MeiroDirectionKeys *keys, guint code);

/* Call once a tick. Returns the newest held key, unless a tap is still waiting for its turn to be made. */
MeiroInput meiro_direction_keys_next (MeiroDirectionKeys *keys, MeiroPlace player, gboolean remembers_turns);
