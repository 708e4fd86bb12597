/* The options that decide what a command plays: a level and its settings, or a replay. */
#pragma once

#include "app/cli/level-list.h"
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
  GOptionEntry start_entries[3];
  GOptionEntry job_options[2];
} MeiroPlayOptions;

void meiro_play_options_init (MeiroPlayOptions *playing);
void meiro_play_options_clear (MeiroPlayOptions *playing);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MeiroPlayOptions, meiro_play_options_clear)

/* Whether any of its options was given. */
gboolean meiro_play_options_is_given (const MeiroPlayOptions *playing);

/* Applies --set. */
gboolean meiro_play_options_override (const MeiroPlayOptions *playing, MeiroLevel *level, GError **error);

gboolean meiro_play_options_is_replay (const MeiroSource *source);
GPtrArray *meiro_play_options_read_replay (const MeiroPlayOptions *playing, const MeiroReadOptions *reading,
                                           const MeiroSource *source, GError **error);

/* Returns the game that `operand` names, if its level is to be generated from --seed and --level, or else
 * NULL. With --index, a bundled level is used instead. */
const MeiroGameModule *meiro_play_options_find_generator (const MeiroReadOptions *reading,
                                                          const char *operand);

/* For a level or a game's name, the replay has one segment, made from the options, with no outcome. */
GPtrArray *meiro_play_options_get_replay (const MeiroPlayOptions *playing, const MeiroReadOptions *reading,
                                          const MeiroListedLevel *listed, GError **error);

/* Returns an unstarted session for a level, a game's first level or a replay's. */
MeiroSession *meiro_play_options_get_session (const MeiroPlayOptions *playing,
                                              const MeiroReadOptions *reading, const MeiroListedLevel *listed,
                                              GError **error);

/* The same, for a command that takes one level. */
MeiroSession *meiro_play_options_read_session (const MeiroPlayOptions *playing,
                                               const MeiroReadOptions *reading, const char *operand,
                                               GError **error);

gboolean meiro_play_options_get_jobs (const MeiroPlayOptions *playing, int *n_jobs, GError **error);
gboolean meiro_play_options_read_bot (const char *name, int *grade, GError **error);

/* Plays the segment's track, or lets the --bot play. */
void meiro_play_options_play (const MeiroPlayOptions *playing, const MeiroSegment *segment,
                              MeiroSession *session, int last_tick, MeiroTickListener listener,
                              gpointer data);

/* Such as "40 ticks (0.7 s)", or "40 turns". */
char *meiro_play_options_format_time (const MeiroGameModule *game, int ticks);

/* The error names the operand. */
MeiroSession *meiro_play_options_begin (const MeiroSegment *segment, const char *operand, GError **error);
