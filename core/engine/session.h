/* One level being played: a setup, its state, and the inputs so far. */
#pragma once

#include "core/engine/game-rules.h"

typedef struct
{
  const MeiroGameModule *game;
  const MeiroGameRules *rules; /* The game's. */
  MeiroLevel *level;           /* Its own copy. */
  MeiroStartOptions options;
  gpointer setup;
  gpointer state;
  gsize state_size;
  GArray *track;
  GThread *precomputing;     /* Or NULL. */
  GCancellable *cancellable; /* Of that thread. */
} MeiroSession;

/* Fails with MEIRO_ERROR_UNPLAYABLE when the level's checks find an error. */
MeiroSession *meiro_session_new (const MeiroGameModule *game, const MeiroLevel *level,
                                 const MeiroStartOptions *options, GError **error);
/* The same, for a cancellable worker. It waits for the rules' slow tables, whereas meiro_session_new() fills
 * them on another thread during READY. */
MeiroSession *meiro_session_prepare (const MeiroGameModule *game, const MeiroLevel *level,
                                     const MeiroStartOptions *options, GCancellable *cancellable,
                                     GError **error);
void meiro_session_free (MeiroSession *session);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroSession, meiro_session_free)

/* Begins the same level again, with another seed. */
void meiro_session_restart (MeiroSession *session, gint64 seed);

/* NULL when the level has none. */
const MeiroTwist *meiro_session_get_twist (const MeiroSession *session);

/* Puts the level's twist into the state, unless it is already there. */
void meiro_session_apply_twist (MeiroSession *session);

/* Replaces the contents of `events`, which may be NULL. Does nothing once the result is decided. */
void meiro_session_step (MeiroSession *session, MeiroInput input, MeiroEvents *events);

MeiroStatus meiro_session_status (const MeiroSession *session);

/* Whose move it is, or how the game ended. NULL in a game of one player. */
static inline const char *
meiro_session_announce (const MeiroSession *session)
{
  return session->rules->two_players != NULL
             ? session->rules->two_players->announce (session->setup, session->state)
             : NULL;
}

typedef void (*MeiroTickListener) (const MeiroSession *session, const MeiroEvents *events, gpointer data);

/* Whether the result is undecided and `last_tick` has not been reached. */
gboolean meiro_session_is_running (const MeiroSession *session, int last_tick);

/* Takes one step and calls the listener, which may be NULL. */
void meiro_session_step_for (MeiroSession *session, MeiroInput input, MeiroTickListener listener,
                             gpointer data);

/* Plays a track until the result is decided or `last_tick` is reached. */
void meiro_session_play (MeiroSession *session, const GArray *track, int last_tick,
                         MeiroTickListener listener, gpointer data);

/* The same for a turn-based game, but it also stops when the track runs out of moves. */
void meiro_session_play_turns (MeiroSession *session, const GArray *track, int last_tick,
                               MeiroTickListener listener, gpointer data);
