/* A player's input for one tick, and tracks, which record the inputs of a whole game. */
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

typedef enum
{
  MEIRO_AIM_NONE,
  MEIRO_AIM_POINTER, /* x is in the game's own units. */
  MEIRO_AIM_CELL,
} MeiroAim;

/* Small enough to pass in one register. */
typedef struct
{
  guint16 buttons;
  guint16 aim; /* A MeiroAim. */
  gint16 x, y; /* 0 if the aim does not use them. */
} MeiroInput;

#define MEIRO_NO_INPUT ((MeiroInput){ 0 })

static inline MeiroInput
meiro_input_toward (MeiroDirection direction)
{
  return (MeiroInput){ .buttons = meiro_direction_bit (direction) };
}

static inline MeiroInput
meiro_input_pointer (int x)
{
  return (MeiroInput){ .aim = MEIRO_AIM_POINTER, .x = (gint16) CLAMP (x, 0, G_MAXINT16) };
}

static inline MeiroInput
meiro_input_at (MeiroPoint cell)
{
  return (MeiroInput){ .aim = MEIRO_AIM_CELL, .x = (gint16) cell.x, .y = (gint16) cell.y };
}

static inline gboolean
meiro_input_equal (MeiroInput a, MeiroInput b)
{
  return a.buttons == b.buttons && a.aim == b.aim && a.x == b.x && a.y == b.y;
}

/* An input as text, such as "up+action", "x=320" or "1,2". */
gboolean meiro_input_parse (const char *text, MeiroAim aim, MeiroInput *input, GError **error);
void meiro_input_append (GString *text, MeiroInput input);

/* A track is a GArray of these, in order of tick. Each holds until the next. */
typedef struct
{
  int tick;
  MeiroInput input;
} MeiroInputChange;

GArray *meiro_track_new (void);

/* Parses text such as "1:left 40:up+action 96:none". It also accepts the given aim: "x=320" or "1,2". */
GArray *meiro_track_parse (const char *text, MeiroAim aim, GError **error);
char *meiro_track_to_text (const GArray *track);

MeiroInput meiro_track_get (const GArray *track, int tick);

/* Drops the changes that come after the tick. */
void meiro_track_cut (GArray *track, int tick);

/* `tick` must be later than all in the track. */
void meiro_track_append (GArray *track, int tick, MeiroInput input);
