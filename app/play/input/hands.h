/* Turns what a person does with keys, a gamepad and the pointer into the input that their game takes. */
#pragma once

#include "app/play/input/steering.h"
#include "core/draw/ink.h"
#include "core/engine/match.h"

#define MEIRO_MOST_WAITING_MOVES 2

/* Zero it to begin. */
typedef struct
{
  MeiroSteering steering;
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
} MeiroHands;

/* `code` tells keys apart, and is never 0. */
void meiro_hands_press_direction (MeiroHands *hands, const MeiroMatch *match, guint code,
                                  MeiroDirection direction);
void meiro_hands_press_action (MeiroHands *hands, const MeiroMatch *match, guint code);
void meiro_hands_release (MeiroHands *hands, guint code);
gboolean meiro_hands_hold (const MeiroHands *hands, guint code);

/* For when keys may have been let go unseen. */
void meiro_hands_let_go (MeiroHands *hands);

void meiro_hands_point (MeiroHands *hands, const MeiroMatch *match, MeiroVector place);

/* Once for each tick of the clock. */
MeiroInput meiro_hands_next (MeiroHands *hands, const MeiroMatch *match, gboolean remembers_turns);

/* The cell that the action would go to, or NULL. */
const MeiroPoint *meiro_hands_get_cursor (const MeiroHands *hands, const MeiroMatch *match);
