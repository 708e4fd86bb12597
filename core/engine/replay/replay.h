/* A recorded game. It is an array of legs, one for each level played. */
#pragma once

#include "core/engine/session.h"

typedef struct
{
  MeiroLevel *level;
  int revision; /* 0 when the file does not say. */
  MeiroStartOptions options;
  GArray *track;

  /* How it ended. Each is MEIRO_UNRECORDED when the file does not say. */
  int result; /* A MeiroResult. */
  int ticks;
  int score;
} MeiroSegment;

#define MEIRO_UNRECORDED (-1)

/* How long a game runs when nobody says: about ten minutes. */
#define MEIRO_USUAL_TICKS 36000

GPtrArray *meiro_replay_new (void);

/* Adds a leg with the usual opening, and no track or outcome yet. */
MeiroSegment *meiro_replay_add_blank (GPtrArray *replay, const MeiroLevel *level);

/* Adds the session as it stands, as one more leg. */
void meiro_replay_add (GPtrArray *replay, const MeiroSession *session);

void meiro_replay_add_copy (GPtrArray *replay, const MeiroSegment *segment);

/* A fresh session, ready for the leg's track. */
MeiroSession *meiro_segment_begin (const MeiroSegment *segment, const MeiroGameModule *game, GError **error);

/* How far to play it. That may be past its recorded end, to show where it really ends. */
int meiro_segment_last_tick (const MeiroSegment *segment);

/* Fails with MEIRO_ERROR_DIVERGED when the session did not end as the leg says. */
gboolean meiro_segment_verify (const MeiroSegment *segment, const MeiroSession *session, GError **error);
