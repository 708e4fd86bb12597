#include "app/cli/level-output.h"
#include "app/cli/play-options.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/engine/replay/replay-file.h"
#include "core/formats/io/file.h"
#include "core/formats/native/replay-text.h"
#include "core/level/setting.h"
#include "core/sound/offline-recorder.h"

#include <glib/gi18n.h>

typedef struct
{
  const MeiroPlayOptions *playing;
  const MeiroReadOptions *reading;
  char *ticks;
  char *record;
  char *wav;
  char **traces;
  gboolean as_json;
  gboolean force;

  int last_tick; /* For each segment. 0 when not given. */
  gboolean traces_events;
  gboolean traces_states;

  const MeiroListedLevel *listed; /* The rest is about this one. */
  const MeiroGameModule *game;
  MeiroOfflineRecorder *recorder;
  gint64 recorded_ticks; /* Clock ticks. A turn takes several, so a turn-based game can pass the limit. */
  GPtrArray *recording;
  MeiroStatus total;
  const char *announcement; /* In a two-player game. */
} Run;

static void
run_clear (Run *run)
{
  g_free (run->ticks);
  g_free (run->record);
  g_free (run->wav);
  g_strfreev (run->traces);
  g_clear_pointer (&run->recorder, meiro_offline_recorder_free);
  g_ptr_array_unref (run->recording);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

static void
print_event (const Run *run, const MeiroSession *session, const MeiroEvent *event)
{
  g_autoptr (JsonBuilder) json = meiro_listed_level_begin_json (run->listed);

  meiro_json_int (json, "tick", meiro_session_status (session).tick);
  meiro_json_string (json, "event", session->rules->events[event->kind].name);
  if (event->has_cell)
    meiro_json_cell (json, "cell", &event->cell);
  if (event->actor != MEIRO_NOBODY && session->rules->spell_actor != NULL)
    meiro_json_string (json, session->rules->actor_key, session->rules->spell_actor (event->actor));
  else if (event->actor != MEIRO_NOBODY)
    meiro_json_int (json, session->rules->actor_key, event->actor);
  if (event->points != 0)
    meiro_json_int (json, "points", event->points);
  meiro_terminal_print_json (json);
}

static void
on_tick (const MeiroSession *session, const MeiroEvents *events, gpointer data)
{
  Run *run = data;

  for (int i = 0; run->traces_events && i < events->length; i++)
    print_event (run, session, &events->items[i]);
  if (run->traces_states)
    {
      g_autoptr (JsonBuilder) json = meiro_listed_level_begin_json (run->listed);

      session->rules->describe (session->setup, session->state, json);
      meiro_terminal_print_json (json);
    }
  if (run->recorder == NULL)
    return;
  run->recorded_ticks += meiro_game_shown_ticks (session->game);
  if (run->recorded_ticks <= MEIRO_MAX_RECORDED_TICKS)
    meiro_offline_recorder_record (run->recorder, session, events);
}

static void
print_text (const Run *run)
{
  static const char *const sentences[] = {
    [MEIRO_RESULT_UNDECIDED] = N_ ("Stopped after %s. Score: %d. Deaths: %d. %s: %d.\n"),
    [MEIRO_RESULT_CLEARED] = N_ ("Cleared in %s. Score: %d. Deaths: %d. %s: %d.\n"),
    [MEIRO_RESULT_LOST] = N_ ("Lost after %s. Score: %d. Deaths: %d. %s: %d.\n"),
  };
  const MeiroStatus *total = &run->total;
  g_autofree char *time = meiro_play_options_format_time (run->game, total->tick);

  if (run->announcement != NULL)
    printf (_ ("After %s: %s\n"), time, run->announcement);
  else
    printf (_ (sentences[total->result]), time, total->score, total->deaths, _ (run->game->help.food_label),
            total->food_left);
}

static void
print_json (const Run *run)
{
  const MeiroStatus *total = &run->total;
  g_autoptr (JsonBuilder) json = meiro_listed_level_begin_json (run->listed);

  meiro_json_string (json, "result", meiro_result_name (total->result));
  meiro_json_int (json, "ticks", total->tick);
  meiro_json_int (json, "score", total->score);
  meiro_json_int (json, "deaths", total->deaths);
  meiro_json_int (json, "food_left", total->food_left);
  meiro_terminal_print_json (json);
}

static int
last_tick_of (const Run *run, const MeiroSegment *segment)
{
  return run->last_tick > 0 ? run->last_tick : meiro_segment_last_tick (segment);
}

static void
on_bad_sound (const GError *error, gpointer data)
{
  meiro_terminal_report (error);
}

static gboolean
read_options (Run *run, const GPtrArray *list, GError **error)
{
  static const char *const traces[] = { "events", "states", NULL };
  static const MeiroSetting trace = { .key = "--trace", .kind = MEIRO_SETTING_CHOICE, .choices = traces };

  for (char **name = run->traces; name != NULL && *name != NULL; name++)
    {
      int which;

      if (!meiro_setting_parse (&trace, *name, &which, error))
        return FALSE;
      *(which == 0 ? &run->traces_events : &run->traces_states) = TRUE;
    }
  run->as_json |= run->traces != NULL;
  return meiro_terminal_number (run->ticks, "--ticks", 1, G_MAXINT, &run->last_tick, error)
         && meiro_level_list_check_output (list, "--record", run->record, error)
         && meiro_level_list_check_output (list, "--wav", run->wav, error)
         && meiro_level_output_check_replacing (
             run->reading, ((const MeiroListedLevel *) list->pdata[0])->path, run->wav, run->force, error)
         && meiro_terminal_check_name (run->record, "--record", MEIRO_REPLAY_EXTENSION, error)
         && meiro_terminal_check_name (run->wav, "--wav", ".wav", error);
}

static gboolean
start_recorder (Run *run, const GPtrArray *replay, GError **error)
{
  gint64 longest = 0;

  for (guint i = 0; i < replay->len; i++)
    longest += last_tick_of (run, replay->pdata[i]);
  if (longest > MEIRO_MAX_RECORDED_TICKS)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE,
                       _ ("--wav records at most %d ticks, which is an hour. Give fewer with --ticks."),
                       MEIRO_MAX_RECORDED_TICKS);
  run->recorder = meiro_offline_recorder_new (on_bad_sound, NULL);
  return TRUE;
}

/* A segment that diverges from its recording is noted in `difference`, and the run continues. */
static gboolean
play_segment (Run *run, const MeiroSegment *segment, const char *operand, GError **difference, GError **error)
{
  g_autoptr (MeiroSession) session = meiro_play_options_begin (segment, operand, error);

  if (session == NULL)
    return FALSE;
  meiro_play_options_play (run->playing, segment, session, last_tick_of (run, segment),
                           run->traces != NULL || run->recorder != NULL ? on_tick : NULL, run);
  meiro_replay_add (run->recording, session);

  MeiroStatus status = meiro_session_status (session);
  gboolean cut_short = status.result == MEIRO_RESULT_UNDECIDED && status.tick == run->last_tick;

  if (!cut_short && *difference == NULL && !meiro_segment_verify (segment, session, difference))
    meiro_file_prefix_error (difference, operand);
  status.tick += run->total.tick;
  status.deaths += run->total.deaths;
  run->total = status;
  run->game = session->game;
  run->announcement = meiro_session_announce (session);
  return TRUE;
}

static gboolean
save_outputs (const Run *run, GError **error)
{
  if (run->recorded_ticks > MEIRO_MAX_RECORDED_TICKS)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE,
                       _ ("--wav records at most an hour. Give fewer turns with --ticks."));

  g_autoptr (GBytes) wav = run->recorder != NULL ? meiro_offline_recorder_finish (run->recorder) : NULL;

  return (run->record == NULL || meiro_replay_save (run->recording, run->record, error))
         && (wav == NULL || meiro_file_write (run->wav, wav, error));
}

static MeiroExit
play_level (const MeiroListedLevel *listed, gpointer data, GError **error)
{
  Run *run = data;
  g_autoptr (GPtrArray) replay = meiro_play_options_get_replay (run->playing, run->reading, listed, error);
  g_autoptr (GError) difference = NULL;

  if (replay == NULL || (run->wav != NULL && !start_recorder (run, replay, error)))
    return MEIRO_EXIT_TROUBLE;
  run->listed = listed;
  run->total = (MeiroStatus){ 0 };
  g_ptr_array_set_size (run->recording, 0);
  for (guint i = 0; i < replay->len; i++)
    if (!play_segment (run, replay->pdata[i], listed->name, &difference, error))
      return MEIRO_EXIT_TROUBLE;
  (run->as_json ? print_json : print_text) (run);
  if (!save_outputs (run, error))
    return MEIRO_EXIT_TROUBLE;
  return difference != NULL ? meiro_terminal_report (difference) : MEIRO_EXIT_DONE;
}

MeiroExit
meiro_cli_run_level (char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_auto (MeiroReadOptions) reading;
  g_auto (MeiroPlayOptions) playing;
  g_auto (Run) run = { &playing, &reading, .recording = meiro_replay_new () };
  const GOptionEntry options[] = {
    { "ticks", 0, 0, G_OPTION_ARG_FILENAME, &run.ticks, N_ ("Stop after this many ticks (default 36000)"),
      "N" },
    { "record", 0, 0, G_OPTION_ARG_FILENAME, &run.record, N_ ("Save the run"), "OUT.replay" },
    { "wav", 0, 0, G_OPTION_ARG_FILENAME, &run.wav, N_ ("Save its sound"), "OUT.wav" },
    MEIRO_FORCE_OPTION (&run.force),
    { "trace", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &run.traces,
      N_ ("Print a JSON line for each event, or for each tick"), "events|states" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &run.as_json, N_ ("Print the result as JSON"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  MeiroUsage usage = { N_ ("FILE|GAME..."),
                       N_ ("Play levels, replays or a game's first level, without a window."),
                       1,
                       G_MAXINT,
                       { playing.input_options, playing.rule_options, playing.start_entries, options,
                         reading.options } };

  meiro_read_options_init (&reading);
  meiro_play_options_init (&playing);

  g_auto (GStrv) operands = meiro_terminal_parse (&usage, arguments, &error);
  g_autoptr (GPtrArray) list =
      operands != NULL ? meiro_level_list_read (&reading, operands, MEIRO_LIST_TO_PLAY) : NULL;

  return list != NULL && read_options (&run, list, &error)
             ? meiro_level_list_for_each (list, run.as_json, play_level, &run)
             : meiro_terminal_report (error);
}
