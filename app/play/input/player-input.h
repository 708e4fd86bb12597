/* Turns what a person does with keys, a gamepad and the pointer into the input that their game takes. */
#pragma once

#include "app/play/input/direction-keys.h"
#include "core/draw/draw.h"
#include "core/engine/match.h"

#define MEIRO_MOST_WAITING_MOVES 2

/* Zero it to begin. */
typedef struct
{
  MeiroDirectionKeys direction_keys;
  guint action_code; /* While that is held. */
  gboolean has_tapped_action;

  gboolean is_pointing; /* Since the last direction key. */
  MeiroVector pointer;  /* In cells. */
  gboolean has_cursor;
  MeiroPoint cursor;

  /* In a game of turns: presses that wait for the last turn to be shown, and how long a key has been held. */
  MeiroInput waiting[MEIRO_MOST_WAITING_MOVES];
  int n_waiting;
  int held_ticks;
} MeiroPlayerInput;

/* `code` tells keys apart, and is never 0. */
void meiro_player_input_press_direction (MeiroPlayerInput *player_input, const MeiroMatch *match, guint code,
                                         MeiroDirection direction);
void meiro_player_input_press_action (MeiroPlayerInput *player_input, const MeiroMatch *match, guint code);
void meiro_player_input_release (MeiroPlayerInput *player_input, guint code);
gboolean meiro_player_input_holds (const MeiroPlayerInput *player_input, guint code);

/* For when keys may have been let go unseen. */
void meiro_player_input_release_all (MeiroPlayerInput *player_input);

void meiro_player_input_point (MeiroPlayerInput *player_input, const MeiroMatch *match, MeiroVector place);

/* Once for each tick of the clock. */
MeiroInput meiro_player_input_next (MeiroPlayerInput *player_input, const MeiroMatch *match,
                                    gboolean remembers_turns);

/* The cell that the action would go to, or NULL. */
const MeiroPoint *meiro_player_input_get_cursor (const MeiroPlayerInput *player_input,
                                                 const MeiroMatch *match);
