/* One level being played: a setup, its state, and the inputs so far. */
#pragma once

#include "core/engine/game.h"

typedef struct
{
  const MeiroGame *game;
  MeiroLevel *level; /* Its own copy. */
  MeiroOpening opening;
  gpointer setup;
  gpointer state;
  gsize state_size;
  GArray *track;
} MeiroSession;

/* Fails with MEIRO_ERROR_UNPLAYABLE when the level's checks find an error. */
MeiroSession *meiro_session_new (const MeiroGame *game, const MeiroLevel *level, const MeiroOpening *opening,
                                 GError **error);
void meiro_session_free (MeiroSession *session);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroSession, meiro_session_free)

/* Replaces the contents of `events`, which may be NULL. Does nothing once the result is decided. */
void meiro_session_step (MeiroSession *session, MeiroInput input, MeiroEvents *events);

MeiroStatus meiro_session_status (const MeiroSession *session);

typedef void (*MeiroTickListener) (const MeiroSession *session, const MeiroEvents *events, gpointer data);

/* Plays a track until the result is decided or `last_tick` is done. `listener` may be NULL. */
void meiro_session_play (MeiroSession *session, const GArray *track, int last_tick,
                         MeiroTickListener listener, gpointer data);
