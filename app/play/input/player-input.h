/* Turns key, gamepad and pointer events into the input that the game takes. */
#pragma once

#include "app/play/input/direction-keys.h"
#include "core/draw/draw.h"
#include "core/engine/match.h"

#define MEIRO_MAX_WAITING_MOVES 2

/* Zero it to initialise it. */
typedef struct
{
  MeiroDirectionKeys direction_keys;
  guint action_code; /* The held action key, or 0. */
  gboolean has_tapped_action;

  gboolean is_pointing; /* The pointer was used since the last direction key. */
  MeiroVector pointer;  /* In cells. */
  gboolean has_cursor;
  MeiroPoint cursor;

  /* In a turn-based game: presses queued until the last turn is shown, and how long a key has been held. */
  MeiroInput waiting[MEIRO_MAX_WAITING_MOVES];
  int n_waiting;
  int held_ticks;
} MeiroPlayerInput;

/* `code` tells keys apart, and is never 0. */
void meiro_player_input_press_direction (MeiroPlayerInput *player_input, const MeiroMatch *match, guint code,
                                         MeiroDirection direction);
void meiro_player_input_press_action (MeiroPlayerInput *player_input, const MeiroMatch *match, guint code);
void meiro_player_input_release (MeiroPlayerInput *player_input, guint code);
gboolean meiro_player_input_holds (const MeiroPlayerInput *player_input, guint code);

/* Call it when a key release may have been missed. */
void meiro_player_input_release_all (MeiroPlayerInput *player_input);

void meiro_player_input_point (MeiroPlayerInput *player_input, const MeiroMatch *match, MeiroVector place);

/* Once for each tick of the clock. */
MeiroInput meiro_player_input_next (MeiroPlayerInput *player_input, const MeiroMatch *match,
                                    gboolean remembers_turns);

/* The cell that the action would go to, or NULL. */
const MeiroPoint *meiro_player_input_get_cursor (const MeiroPlayerInput *player_input,
                                                 const MeiroMatch *match);
