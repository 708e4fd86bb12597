/* What a player does in one tick, and a whole run of that. */
#pragma once

#include "core/base/geometry.h"

/* The direction buttons are the bits of MeiroDirection. */
enum
{
  MEIRO_BUTTON_UP = 1 << MEIRO_UP,
  MEIRO_BUTTON_LEFT = 1 << MEIRO_LEFT,
  MEIRO_BUTTON_DOWN = 1 << MEIRO_DOWN,
  MEIRO_BUTTON_RIGHT = 1 << MEIRO_RIGHT,
  MEIRO_BUTTON_ACTION = 1 << MEIRO_N_DIRECTIONS,
};

typedef struct
{
  guint8 buttons;
} MeiroInput;

#define MEIRO_NO_INPUT ((MeiroInput){ 0 })

static inline MeiroInput
meiro_input_toward (MeiroDirection direction)
{
  return (MeiroInput){ .buttons = meiro_direction_bit (direction) };
}

/* A track is a GArray of these, in order of tick. Each holds until the next. */
typedef struct
{
  int tick;
  MeiroInput input;
} MeiroInputChange;

GArray *meiro_track_new (void);

/* From text such as "1:left 40:up+action 96:none". */
GArray *meiro_track_parse (const char *text, GError **error);
char *meiro_track_to_text (const GArray *track);

MeiroInput meiro_track_get (const GArray *track, int tick);

/* Drops the changes that come after the tick. */
void meiro_track_cut (GArray *track, int tick);

/* `tick` must be later than all in the track. */
void meiro_track_append (GArray *track, int tick, MeiroInput input);
