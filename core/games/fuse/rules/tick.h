/* What the parts of a turn share. Nothing that includes this may allocate. */
#pragma once

#include "core/games/fuse/rules/state.h"

typedef struct
{
  const FuseSetup *setup;
  FuseState *state;
  MeiroEvents *events;
} FuseTurn;

static inline void
fuse_report (const FuseTurn *turn, FuseEvent kind, const MeiroPoint *cell, int points)
{
  turn->state->score = MIN (turn->state->score + points, MEIRO_MAX_START_SCORE);
  meiro_events_add (
      turn->events,
      (MeiroEvent){ kind, cell != NULL, cell != NULL ? *cell : (MeiroPoint){ 0, 0 }, MEIRO_NOBODY, points });
}

/* Only the first mishap of a turn counts. */
static inline void
fuse_set_mishap (FuseState *state, FuseMishap mishap, MeiroPoint mishap_cell)
{
  if (state->mishap != FUSE_MISHAP_NONE)
    return;
  state->mishap = mishap;
  state->mishap_cell = mishap_cell;
}

/* Fires grow older, bombs go off, and then the flame and the fires light their neighbours. */
void fuse_burn (const FuseTurn *turn);

void fuse_light_square (const FuseTurn *turn, MeiroPoint middle, int reach);
