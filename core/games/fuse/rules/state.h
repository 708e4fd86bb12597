/* The setup and the state of a stage. Rows count from the top, so the tide's row decreases as it rises. */
#pragma once

#include "core/engine/game-rules.h"
#include "core/games/fuse/cells.h"
#include "core/games/fuse/rules/settings.h"

typedef struct
{
  FuseRules rules;
  int width, height;
  MeiroCell *cells; /* At the start of each life. */
  MeiroPoint start;
  int tide;
  int n_fuel, n_bonuses;
  int lives, score;
} FuseSetup;

typedef enum
{
  FUSE_PHASE_PLAY,
  FUSE_PHASE_DYING, /* These two end without input. */
  FUSE_PHASE_READY,
} FusePhase;

typedef enum
{
  FUSE_MISHAP_NONE,
  FUSE_MISHAP_SOAKED, /* The tide reached something unlit. */
  FUSE_MISHAP_SUNK,
  FUSE_MISHAP_BLOWN_UP,
} FuseMishap;

typedef enum
{
  FUSE_EVENT_MOVED,
  FUSE_EVENT_WAITED,
  FUSE_EVENT_BUMPED,
  FUSE_EVENT_LIT,
  FUSE_EVENT_BURN,
  FUSE_EVENT_BOMB_LIT,
  FUSE_EVENT_BLAST,
  FUSE_EVENT_EMBER,
  FUSE_EVENT_MOON,
  FUSE_EVENT_BONUS,
  FUSE_EVENT_EXTRA_LIFE,
  FUSE_EVENT_TIDE,
  FUSE_EVENT_DEATH,
  FUSE_EVENT_RESUMED,
  FUSE_EVENT_CLEARED,
  FUSE_N_EVENTS
} FuseEvent;

typedef struct
{
  guint8 kind : 4; /* A FuseCell. */
  guint8 age : 4;  /* Turns since it was lit. */
} FuseTile;

typedef struct
{
  gint32 tick, result;
  gint32 score, lives, deaths;
  gint32 phase, pause; /* The turns that a phase has lasted. */
  gint32 mishap;
  MeiroPoint mishap_cell;

  gint32 tide; /* The highest row under water. */
  gint32 rise_in;
  gint32 fuel_left, bonuses_left;
  gint32 hot_row; /* Nothing above it is alight. */
  gint32 n_lit;   /* In the last turn. */
  gint32 heading;
  MeiroPoint trail[FUSE_LONGEST_TAIL + 1]; /* Where the rocket was n turns ago, back to the flame. */
  FuseTile tiles[];
} FuseState;

static inline gsize
fuse_state_size (const FuseSetup *setup)
{
  /* Rounded up to keep an array of states aligned. */
  return (sizeof (FuseState) + (gsize) setup->width * setup->height * sizeof (FuseTile) + 7) / 8 * 8;
}

static inline MeiroRect
fuse_dry_land (const FuseSetup *setup, const FuseState *state)
{
  return (MeiroRect){ 0, 0, setup->width, MIN (state->tide, setup->height) };
}

static inline int
fuse_index (const FuseSetup *setup, MeiroPoint cell)
{
  return cell.y * setup->width + cell.x;
}

static inline FuseTile
fuse_tile_at (const FuseSetup *setup, const FuseState *state, MeiroPoint cell)
{
  return state->tiles[fuse_index (setup, cell)];
}

/* The turns until the tide covers a dry row, if no moon delays it and the rocket's lead does not hurry it. */
static inline int
fuse_turns_to_flood (const FuseSetup *setup, const FuseState *state, int row)
{
  return state->rise_in + (state->tide - 1 - row) * setup->rules.rise_turns;
}
