/* A twist makes the action button change one of a game's dials. It is part of the game's state, so it is
 * rewound and replayed with the rest. */
#pragma once

#include "core/level/setting.h"

#define MEIRO_TWIST_KEY "twist"
#define MEIRO_MAX_TWIST_AMOUNT 400
#define MEIRO_MAX_TWIST_COST 400
#define MEIRO_FULL_ENERGY 6000

/* A quantity that the rules read on every tick, in percent. */
typedef struct
{
  const char *name;  /* NULL after the last. */
  const char *label; /* Inside a sentence; untranslated. */
  const char *title; /* In a list; untranslated. */
  int usual, max, min;
} MeiroDial;

typedef enum
{
  MEIRO_TWIST_ADD,
  MEIRO_TWIST_MULTIPLY,
  MEIRO_TWIST_SET,
  MEIRO_N_OPERATIONS
} MeiroOperation;

typedef enum
{
  MEIRO_TRIGGER_PRESS,  /* Once for each press. It wears off. */
  MEIRO_TRIGGER_HELD,   /* Until the button is let go. */
  MEIRO_TRIGGER_TOGGLE, /* Until the next press. */
  MEIRO_TRIGGER_TICK,   /* Again on each tick that it is held. It wears off. */
  MEIRO_N_TRIGGERS
} MeiroTrigger;

typedef struct
{
  gint32 dial;
  gint32 operation;
  gint32 amount; /* In per cent, even for a factor. */
  gint32 trigger;
  gint32 cost; /* Percent of the energy, for each press or else for each second. */
} MeiroTwistSpec;

/* All zeros in a game that has none. */
typedef struct
{
  gint32 is_present;
  MeiroTwistSpec spec;
  gint32 value; /* The dial's current value. */
  gint32 energy;
  gint32 is_on;
  gint32 was_pressed;
} MeiroTwist;

/* What a game provides to support twists. */
typedef struct
{
  const MeiroDial *dials;
  gsize offset;        /* Of the MeiroTwist in its state. */
  int lookahead_ticks; /* How far ahead a player sees danger coming. */
} MeiroTwistDials;

static inline MeiroTwist *
meiro_twist_dials_find (const MeiroTwistDials *twist_dials, gconstpointer state)
{
  return G_STRUCT_MEMBER_P (state, twist_dials->offset);
}

/* With full energy. */
MeiroTwist meiro_twist_begin (const MeiroDial *dials, MeiroTwistSpec spec);

/* Once on each tick of play. */
void meiro_twist_step (MeiroTwist *twist, const MeiroDial *dials, gboolean is_pressed);

static inline gboolean
meiro_twist_turns (const MeiroTwist *twist, int dial)
{
  return twist->is_present && twist->spec.dial == dial;
}

/* A quantity, scaled by a dial whose usual value is 100. */
static inline int
meiro_twist_scale (const MeiroTwist *twist, int dial, int quantity)
{
  return meiro_twist_turns (twist, dial) ? (int) ((gint64) quantity * twist->value / 100) : quantity;
}

/* Whether to hold the button on the next tick, to turn the twist on or off as wanted. */
gboolean meiro_twist_button_for (const MeiroTwist *twist, gboolean is_wanted);
