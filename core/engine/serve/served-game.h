/* A game that a program plays step by step, with snapshots for looking ahead. A call that fails changes
 * nothing. */
#pragma once

#include "core/engine/session.h"

#define MEIRO_MAX_SNAPSHOTS 100000
#define MEIRO_MAX_SNAPSHOT_MIB 256
/* Past this many changes of input a game goes on, but is no longer recorded. */
#define MEIRO_MAX_RECORDED_INPUTS 50000

typedef struct MeiroServedGame MeiroServedGame;

/* Takes the session. */
MeiroServedGame *meiro_served_game_new (MeiroSession *session);
void meiro_served_game_free (MeiroServedGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroServedGame, meiro_served_game_free)

const MeiroSession *meiro_served_game_get_session (const MeiroServedGame *game);

/* With `n_ticks` of 0, it takes the game's own step: a cell, a turn or a tick. */
gboolean meiro_served_game_step (MeiroServedGame *game, const char *action, int n_ticks, GError **error);

/* The caller numbers the snapshots. */
gboolean meiro_served_game_save (MeiroServedGame *game, gint64 number, GError **error);
gboolean meiro_served_game_restore (MeiroServedGame *game, gint64 number, GError **error);
gboolean meiro_served_game_forget (MeiroServedGame *game, gint64 number, GError **error);

/* The game so far, as a replay. */
GPtrArray *meiro_served_game_record (const MeiroServedGame *game, GError **error);

/* Appends the state as a JSON object that is left open. */
void meiro_served_game_append_state (const MeiroServedGame *game, GString *json);
