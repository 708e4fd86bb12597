/* How commands decide what is played: a level with options, or a replay. */
#pragma once

#include "app/cli/reading.h"
#include "core/engine/bot.h"
#include "core/engine/replay/replay.h"

typedef struct
{
  char *inputs;
  char *bot;
  char **overrides;
  char *difficulty;
  char *seed;
  char *jobs;
  GOptionEntry input_options[3];
  GOptionEntry rule_options[2];
  GOptionEntry opening_options[3];
  GOptionEntry job_options[2];
} MeiroPlaying;

void meiro_playing_init (MeiroPlaying *playing);
void meiro_playing_clear (MeiroPlaying *playing);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MeiroPlaying, meiro_playing_clear)

/* Whether any of its options was given. */
gboolean meiro_playing_is_given (const MeiroPlaying *playing);

/* Applies --set. */
gboolean meiro_playing_override (const MeiroPlaying *playing, MeiroLevel *level, GError **error);

gboolean meiro_playing_is_replay (const MeiroSource *source);
GPtrArray *meiro_playing_read_replay (const MeiroPlaying *playing, const MeiroReading *reading,
                                      const MeiroSource *source, GError **error);

/* The game whose name stands for the level generated from --seed and --level, or NULL. --index picks a
 * bundled one. */
const MeiroGame *meiro_playing_find_generator (const MeiroReading *reading, const char *operand);

/* A replay. For a level or a game's name it has one leg, made from the options, with no outcome. */
GPtrArray *meiro_playing_get_replay (const MeiroPlaying *playing, const MeiroReading *reading,
                                     const char *operand, GError **error);

/* One that has not begun, of a level, a game's first, or a replay's. */
MeiroSession *meiro_playing_get_session (const MeiroPlaying *playing, const MeiroReading *reading,
                                         const char *operand, GError **error);

gboolean meiro_playing_get_jobs (const MeiroPlaying *playing, int *n_jobs, GError **error);
gboolean meiro_playing_read_bot (const char *name, int *grade, GError **error);

/* Plays the leg's track, or lets the bot that was asked for play. */
void meiro_playing_play (const MeiroPlaying *playing, const MeiroLeg *leg, MeiroSession *session,
                         int last_tick, MeiroTickListener listener, gpointer data);

/* Such as "40 ticks (0.7 s)", or "40 turns". */
char *meiro_playing_tell_time (const MeiroGame *game, int ticks);

/* The error names the operand. */
MeiroSession *meiro_playing_begin (const MeiroLeg *leg, const char *operand, GError **error);
