/* A game as a person plays it: READY, the level, its celebration, and then the same level one harder. */
#pragma once

#include "core/engine/session.h"

typedef enum
{
  MEIRO_STAGE_READY,
  MEIRO_STAGE_PLAYING,
  MEIRO_STAGE_CLEARED,
  MEIRO_STAGE_OVER,
} MeiroStage;

#define MEIRO_READY_TICKS 118
#define MEIRO_CLEARED_TICKS 180

typedef struct
{
  MeiroSession *session;
  gpointer previous_state; /* A tick earlier, for drawing between ticks. */
  MeiroStage stage;
  int stage_ticks;
} MeiroMatch;

MeiroMatch *meiro_match_new (const MeiroGame *game, const MeiroLevel *level, const MeiroOpening *opening,
                             GError **error);
void meiro_match_free (MeiroMatch *match);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroMatch, meiro_match_free)

/* Replaces the contents of `events`. */
void meiro_match_step (MeiroMatch *match, MeiroInput input, MeiroEvents *events);
