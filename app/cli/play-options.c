#include "app/cli/play-options.h"

#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/engine/replay/replay-file.h"
#include "core/formats/formats.h"
#include "core/formats/io/file.h"
#include "core/formats/native/replay-text.h"
#include "core/lab/generator.h"
#include "core/lab/parallel.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

void
meiro_play_options_init (MeiroPlayOptions *playing)
{
  *playing = (MeiroPlayOptions){ .input_options = {
    { "inputs", 0, 0, G_OPTION_ARG_FILENAME, &playing->inputs,
      N_ ("From each tick on, an input: \"1:left 40:up 96:none\""), N_ ("INPUTS") },
    { "bot", 0, 0, G_OPTION_ARG_FILENAME, &playing->bot,
      N_ ("Let a bot play: random, novice, casual, good or expert"), N_ ("NAME") },
    }, .rule_options = { { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &playing->overrides,
      N_ ("Override a key of [Rules], such as lives=1. Repeatable"), N_ ("KEY=VALUE") },
    }, .start_entries = { { "level", 0, 0, G_OPTION_ARG_FILENAME, &playing->difficulty, N_ ("The difficulty level (default: the level's own, or 1)"),
      "N" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &playing->seed, N_ ("The random seed (default 1)"), "N" },
    },
    .job_options = { { "jobs", 0, 0, G_OPTION_ARG_FILENAME, &playing->jobs, N_ ("How many threads to use (default: one for each core)"), "N" }, },
  };
}

void
meiro_play_options_clear (MeiroPlayOptions *playing)
{
  g_free (playing->inputs);
  g_free (playing->bot);
  g_strfreev (playing->overrides);
  g_free (playing->difficulty);
  g_free (playing->seed);
  g_free (playing->jobs);
}

gboolean
meiro_play_options_is_given (const MeiroPlayOptions *playing)
{
  return playing->inputs != NULL || playing->bot != NULL || playing->overrides != NULL
         || playing->difficulty != NULL || playing->seed != NULL;
}

gboolean
meiro_play_options_is_replay (const MeiroSource *source)
{
  return source->bytes != NULL
         && g_strcmp0 (meiro_format_of_source (source)->extension, MEIRO_REPLAY_EXTENSION) == 0;
}

GPtrArray *
meiro_play_options_read_replay (const MeiroPlayOptions *playing, const MeiroReadOptions *reading,
                                const MeiroSource *source, GError **error)
{
  if (meiro_play_options_is_given (playing))
    {
      g_set_error_literal (
          error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
          _ ("A replay holds its own inputs, rules, level and seed. To play its level another way, convert it first."));
      return NULL;
    }

  g_autoptr (GPtrArray) replay = meiro_replay_read (source, error);

  return replay != NULL && meiro_read_options_pick (reading, source->name, replay, error)
             ? g_steal_pointer (&replay)
             : NULL;
}

gboolean
meiro_play_options_override (const MeiroPlayOptions *playing, MeiroLevel *level, GError **error)
{
  for (char **override = playing->overrides; override != NULL && *override != NULL; override++)
    if (!meiro_settings_override (level, *override, error))
      {
        g_prefix_error (error, "--set: ");
        return FALSE;
      }
  return TRUE;
}

gboolean
meiro_play_options_get_jobs (const MeiroPlayOptions *playing, int *n_jobs, GError **error)
{
  *n_jobs = meiro_parallel_usual_jobs ();
  return meiro_terminal_number (playing->jobs, "--jobs", 1, MEIRO_MAX_JOBS, n_jobs, error);
}

gboolean
meiro_play_options_read_bot (const char *name, int *grade, GError **error)
{
  static const MeiroSetting bot = { .key = "--bot",
                                    .kind = MEIRO_SETTING_CHOICE,
                                    .choices = meiro_bot_names };

  return meiro_setting_parse (&bot, name, grade, error);
}

const MeiroGameModule *
meiro_play_options_find_generator (const MeiroReadOptions *reading, const char *operand)
{
  const MeiroGameModule *game = meiro_game_named (operand);

  return meiro_generates_series (game) && reading->index == NULL ? game : NULL;
}

/* If `generating` is not NULL, that game generates a level to replace the segment's. */
static gboolean
apply_options (const MeiroPlayOptions *playing, MeiroSegment *segment, int position,
               const MeiroGameModule *generating, GError **error)
{
  int grade;

  if (playing->bot != NULL && playing->inputs != NULL)
    return meiro_fail (error, MEIRO_ERROR_INVALID,
                       _ ("Give either --bot or --inputs, since only one can play."));
  if (playing->bot != NULL && !meiro_play_options_read_bot (playing->bot, &grade, error))
    return FALSE;
  if (!meiro_terminal_number (playing->difficulty, "--level", 1, MEIRO_MAX_DIFFICULTY,
                              &segment->options.difficulty, error)
      || (playing->seed != NULL
          && !meiro_string_to_number (playing->seed, "--seed", 0, G_MAXINT64, &segment->options.seed, error)))
    return FALSE;
  if (!meiro_play_options_override (playing, segment->level, error))
    return FALSE;
  if (playing->difficulty == NULL)
    segment->options.difficulty = meiro_level_get_difficulty (segment->level, position);
  if (generating != NULL)
    {
      meiro_level_free (segment->level);
      segment->level = meiro_generate (&(MeiroGenerateRequest){ generating, .seed = segment->options.seed,
                                                                .difficulty = segment->options.difficulty },
                                       NULL);
      meiro_play_options_override (playing, segment->level, NULL);
    }

  segment->track = meiro_track_parse (playing->inputs != NULL ? playing->inputs : "",
                                      meiro_game_of (segment->level)->rules->aim, error);
  g_prefix_error (error, "--inputs: ");
  return segment->track != NULL;
}

GPtrArray *
meiro_play_options_get_replay (const MeiroPlayOptions *playing, const MeiroReadOptions *reading,
                               const MeiroListedLevel *listed, GError **error)
{
  if (listed->replay != NULL)
    return meiro_play_options_read_replay (playing, reading, &(MeiroSource){ listed->path, listed->replay },
                                           error);

  g_autoptr (GPtrArray) replay = meiro_replay_new ();

  /* A set's omissions may not concern this level. */
  if (listed->index == 0)
    meiro_read_options_report_losses (listed->path, listed->omissions);
  return apply_options (playing, meiro_replay_add_blank (replay, listed->level), listed->position,
                        meiro_play_options_find_generator (reading, listed->path), error)
             ? g_steal_pointer (&replay)
             : NULL;
}

MeiroSession *
meiro_play_options_get_session (const MeiroPlayOptions *playing, const MeiroReadOptions *reading,
                                const MeiroListedLevel *listed, GError **error)
{
  g_autoptr (GPtrArray) replay = meiro_play_options_get_replay (playing, reading, listed, error);

  return replay != NULL ? meiro_play_options_begin (replay->pdata[0], listed->name, error) : NULL;
}

MeiroSession *
meiro_play_options_read_session (const MeiroPlayOptions *playing, const MeiroReadOptions *reading,
                                 const char *operand, GError **error)
{
  g_autoptr (MeiroListedLevel) listed =
      meiro_level_list_read_one (reading, operand, MEIRO_LIST_TO_PLAY, error);

  return listed != NULL ? meiro_play_options_get_session (playing, reading, listed, error) : NULL;
}

void
meiro_play_options_play (const MeiroPlayOptions *playing, const MeiroSegment *segment, MeiroSession *session,
                         int last_tick, MeiroTickListener listener, gpointer data)
{
  int grade;

  if (playing->bot != NULL && meiro_play_options_read_bot (playing->bot, &grade, NULL))
    meiro_bot_play (session, grade, last_tick, listener, data);
  else if (session->rules->turns != NULL && segment->ticks == MEIRO_UNRECORDED)
    meiro_session_play_turns (session, segment->track, last_tick, listener, data);
  else
    meiro_session_play (session, segment->track, last_tick, listener, data);
}

MeiroSession *
meiro_play_options_begin (const MeiroSegment *segment, const char *operand, GError **error)
{
  MeiroSession *session = meiro_segment_begin (segment, meiro_game_of (segment->level), error);

  if (session == NULL)
    meiro_file_prefix_error (error, operand);
  return session;
}

char *
meiro_play_options_format_time (const MeiroGameModule *game, int ticks)
{
  if (game->rules->turns != NULL)
    return g_strdup_printf (ngettext ("%d turn", "%d turns", ticks), ticks);
  return g_strdup_printf (ngettext ("%d tick (%.1f s)", "%d ticks (%.1f s)", ticks), ticks,
                          meiro_ticks_to_seconds (ticks));
}
