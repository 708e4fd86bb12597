#include "app/cli/play-options.h"
#include "app/cli/terminal.h"
#include "core/engine/replay/replay-file.h"
#include "core/formats/native/replay-text.h"
#include "core/lab/solver.h"

#include <glib/gi18n.h>

#define USUAL_SECONDS 60
#define MAX_SECONDS (24 * 3600)

typedef struct
{
  const MeiroPlayOptions *playing;
  const MeiroReadOptions *reading;
  MeiroSolveOptions solving;
  const char *record_path;
  gboolean as_json;
} Options;

static void
print_answer (const Options *options, const MeiroListedLevel *listed, const MeiroSession *session,
              gboolean found)
{
  int seconds = (int) (options->solving.time_limit / G_TIME_SPAN_SECOND);
  MeiroStatus status = meiro_session_status (session);
  g_autoptr (JsonBuilder) json = meiro_listed_level_begin_json (listed);
  g_autofree char *inputs = meiro_track_to_text (session->track);
  g_autofree char *time = meiro_play_options_format_time (session->game, status.tick);

  meiro_json_string (json, "result", found ? meiro_result_name (status.result) : "not-found");
  if (found)
    {
      meiro_json_int (json, "ticks", status.tick);
      meiro_json_int (json, "score", status.score);
    }
  if (options->as_json)
    meiro_terminal_print_json (json);
  else if (found && session->game->solver->solve_exactly != NULL)
    printf (_ ("With perfect play: %s\nInputs: %s\n"), meiro_session_announce (session), inputs);
  else if (session->game->solver->solve_exactly != NULL)
    printf (_ ("The board was not solved in %d s. Give it longer with --seconds.\n"), seconds);
  else if (found)
    printf (_ ("Cleared in %s, with no death. Score: %d.\nInputs: %s\n"), time, status.score, inputs);
  else
    printf (_ ("No way was found in %d s. There may still be one: give it longer with --seconds.\n"),
            seconds);
}

static gboolean
record (const MeiroSession *session, const char *path, GError **error)
{
  g_autoptr (GPtrArray) replay = meiro_replay_new ();

  meiro_replay_add (replay, session);
  return meiro_replay_save (replay, path, error);
}

static MeiroExit
solve_level (const MeiroListedLevel *listed, gpointer data, GError **error)
{
  const Options *options = data;
  g_autoptr (MeiroSession) session =
      meiro_play_options_get_session (options->playing, options->reading, listed, error);

  if (session == NULL)
    return MEIRO_EXIT_TROUBLE;

  gboolean found = meiro_solve (session, &options->solving);

  meiro_terminal_end_progress ();
  print_answer (options, listed, session, found);
  if (found && options->record_path != NULL)
    record (session, options->record_path, error);
  return found ? MEIRO_EXIT_DONE : MEIRO_EXIT_NO;
}

MeiroExit
meiro_cli_solve (char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_auto (MeiroReadOptions) reading;
  g_auto (MeiroPlayOptions) playing;
  g_autofree char *seconds_text = NULL;
  g_autofree char *record_path = NULL;
  gboolean perfect = FALSE;
  gboolean as_json = FALSE;
  const GOptionEntry entries[] = {
    { "perfect", 0, 0, G_OPTION_ARG_NONE, &perfect,
      N_ ("Also take each bonus, and in a maze eat every ghost on every pellet"), NULL },
    { "seconds", 0, 0, G_OPTION_ARG_FILENAME, &seconds_text, N_ ("Give up after this long (default 60)"),
      "N" },
    { "record", 0, 0, G_OPTION_ARG_FILENAME, &record_path, N_ ("Save the way that is found"), "OUT.replay" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print the result as JSON"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  MeiroUsage usage = {
    N_ ("FILE|GAME..."),
    N_ ("Search for a way to clear a level without a death. Exits with 1 when none is found."),
    1,
    G_MAXINT,
    { entries, playing.rule_options, playing.start_entries, playing.job_options, reading.options }
  };
  MeiroSolveOptions solving = { .on_progress = meiro_terminal_show_progress };
  int seconds = USUAL_SECONDS;

  meiro_read_options_init (&reading);
  meiro_play_options_init (&playing);

  g_auto (GStrv) operands = meiro_terminal_parse (&usage, arguments, &error);

  if (operands == NULL || !meiro_terminal_number (seconds_text, "--seconds", 1, MAX_SECONDS, &seconds, &error)
      || !meiro_terminal_check_name (record_path, "--record", MEIRO_REPLAY_EXTENSION, &error)
      || !meiro_play_options_get_jobs (&playing, &solving.n_jobs, &error))
    return meiro_terminal_report (error);

  g_autoptr (GPtrArray) list = meiro_level_list_read (&reading, operands, MEIRO_LIST_TO_PLAY);

  solving.goal = perfect ? MEIRO_GOAL_PERFECT : MEIRO_GOAL_CLEAR;
  solving.time_limit = seconds * G_TIME_SPAN_SECOND;
  return meiro_level_list_check_output (list, "--record", record_path, &error)
             ? meiro_level_list_for_each (list, as_json, solve_level,
                                          &(Options){ &playing, &reading, solving, record_path, as_json })
             : meiro_terminal_report (error);
}
