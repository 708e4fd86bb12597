/* A recorded game: an array of segments, one for each level played. */
#pragma once

#include "core/engine/session.h"

typedef struct
{
  MeiroLevel *level;
  MeiroStartOptions options;
  GArray *track;

  /* How it ended. Each is MEIRO_UNRECORDED when the file does not say. */
  int result; /* A MeiroResult. */
  int ticks;
  int score;
} MeiroSegment;

#define MEIRO_UNRECORDED (-1)

/* The default limit on a game's length: about ten minutes. */
#define MEIRO_USUAL_TICKS 36000

GPtrArray *meiro_replay_new (void);

/* Adds a segment with the default start options, and no track or outcome yet. */
MeiroSegment *meiro_replay_add_blank (GPtrArray *replay, const MeiroLevel *level);

/* Adds the session so far as a new segment. */
void meiro_replay_add (GPtrArray *replay, const MeiroSession *session);

void meiro_replay_add_copy (GPtrArray *replay, const MeiroSegment *segment);

/* A fresh session, ready to play the segment's track. */
MeiroSession *meiro_segment_begin (const MeiroSegment *segment, const MeiroGameModule *game, GError **error);

/* The tick to play up to. It may be past the recorded end, to find where the game really ends. */
int meiro_segment_last_tick (const MeiroSegment *segment);

/* Fails with MEIRO_ERROR_DIVERGED when the session did not end as the segment says. */
gboolean meiro_segment_verify (const MeiroSegment *segment, const MeiroSession *session, GError **error);
