#include "app/cli/level-output.h"
#include "app/cli/play-options.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/draw/picture.h"
#include "core/engine/bot.h"
#include "core/lab/rating.h"
#include "core/level/setting.h"

#include <glib/gi18n.h>
#include <math.h>

#define USUAL_GAMES 200

typedef struct
{
  const MeiroPlayOptions *playing;
  const MeiroReadOptions *reading;
  char *games;
  char *bot;
  char *heatmap;
  char *heat;
  gboolean as_json;
  gboolean force;

  MeiroBatch batch;
  int shown_heat; /* A MeiroHeat. */
} Options;

static void
options_clear (Options *options)
{
  g_free (options->games);
  g_free (options->bot);
  g_free (options->heatmap);
  g_free (options->heat);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
read_options (Options *options, const GPtrArray *list, GError **error)
{
  static const char *const heats[MEIRO_N_HEATS + 1] = { "deaths", "traffic", "last-food" };
  static const MeiroSetting heat = { .key = "--heat", .kind = MEIRO_SETTING_CHOICE, .choices = heats };
  int grade = 0;

  if (options->bot != NULL && !meiro_play_options_read_bot (options->bot, &grade, error))
    return FALSE;
  if (options->heat != NULL && options->heatmap == NULL)
    return meiro_fail (error, MEIRO_ERROR_INVALID,
                       _ ("--heat needs --heatmap, which says where to save the picture."));
  if (!meiro_level_list_check_output (list, "--heatmap", options->heatmap, error)
      || !meiro_level_output_check_replacing (options->reading,
                                              ((const MeiroListedLevel *) list->pdata[0])->path,
                                              options->heatmap, options->force, error)
      || (options->heatmap != NULL && !meiro_picture_check_name (options->heatmap, error)))
    return FALSE;

  options->batch =
      (MeiroBatch){ options->bot != NULL ? 1U << grade : MEIRO_GRADED_BOTS, USUAL_GAMES,
                    .on_progress = meiro_terminal_show_progress, .gathers_heat = options->heatmap != NULL };
  return meiro_terminal_number (options->games, "--games", 1, MEIRO_MAX_GAMES, &options->batch.n_games, error)
         && meiro_setting_parse (&heat, options->heat != NULL ? options->heat : "", &options->shown_heat,
                                 error);
}

static void
print_json (const MeiroListedLevel *listed, const MeiroReport *report, int n_games)
{
  g_autoptr (JsonBuilder) json = meiro_listed_level_begin_json (listed);
  gint64 ticks = 0;

  for (MeiroGrade grade = 0; grade < MEIRO_N_GRADES; grade++)
    ticks += report->tallies[grade].ticks;
  meiro_json_int (json, "games", n_games);
  meiro_json_int (json, "ticks", ticks);
  meiro_json_real (json, "difficulty", round (100 * meiro_report_rate (report).value) / 100);

  json_builder_begin_object (json_builder_set_member_name (json, "bots"));
  for (MeiroGrade grade = 0; grade < MEIRO_N_GRADES; grade++)
    {
      const MeiroTally *tally = &report->tallies[grade];

      if (tally->n_games == 0)
        continue;
      json_builder_begin_object (json_builder_set_member_name (json, meiro_bot_names[grade]));
      meiro_json_real (json, "clear_rate", meiro_tally_mean (tally, tally->n_cleared));
      meiro_json_real (json, "mean_food", meiro_tally_mean (tally, tally->food_eaten));
      meiro_json_real (json, "mean_food_left",
                       meiro_tally_mean (tally, tally->n_games * report->n_food - tally->food_eaten));
      meiro_json_real (json, "mean_ticks", meiro_tally_mean (tally, tally->ticks));
      meiro_json_real (json, "timed_out", meiro_tally_mean (tally, tally->n_timed_out));
      json_builder_end_object (json);
    }
  json_builder_end_object (json);
  if (report->proof.key != NULL)
    meiro_json_boolean (json, report->proof.key, report->proof.holds);
  meiro_terminal_print_json (json);
}

static void
print_text (const MeiroReport *report, int n_games)
{
  printf (ngettext ("Difficulty %.1f of 5, from %d one-life game for each bot.\n",
                    "Difficulty %.1f of 5, from %d one-life games for each bot.\n", n_games),
          meiro_report_rate (report).value, n_games);
  for (MeiroGrade grade = 0; grade < MEIRO_N_GRADES; grade++)
    {
      const MeiroTally *tally = &report->tallies[grade];

      if (tally->n_games == 0)
        continue;

      double time = meiro_game_measure_time (report->game, tally->ticks) / (double) tally->n_games;

      printf (report->game->rules->turns != NULL
                  ? _ ("  %-7s cleared %5.1f%%   lasted %5.1f turns   %s: %.1f of %d\n")
                  : _ ("  %-7s cleared %5.1f%%   lasted %5.1f s   %s: %.1f of %d\n"),
              meiro_bot_names[grade], 100 * meiro_tally_mean (tally, tally->n_cleared), time,
              _ (report->game->help.food_label), report->n_food - meiro_tally_mean (tally, tally->food_eaten),
              report->n_food);
      if (tally->n_timed_out > 0)
        printf (_ ("          %.1f%% of its games ran out of time, and count as not cleared.\n"),
                100 * meiro_tally_mean (tally, tally->n_timed_out));
    }
  if (report->proof.key != NULL)
    puts (_ (report->proof.sentence));
}

static MeiroExit
test_level (const MeiroListedLevel *listed, gpointer data, GError **error)
{
  const Options *options = data;
  g_autoptr (MeiroSession) session =
      meiro_play_options_get_session (options->playing, options->reading, listed, error);

  if (session != NULL && !session->game->bots->rate_levels)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("A game of two sides has nothing to clear. 'meiro solve' tells who wins it."));
  if (session == NULL || *error != NULL)
    return MEIRO_EXIT_TROUBLE;

  g_autoptr (MeiroReport) report = meiro_batch_run (&options->batch, session);
  MeiroPicture picture = { session->level,
                           .marks.heat = meiro_report_get_heat_map (report, options->shown_heat),
                           .scale = meiro_picture_usual_scale (session->level) };

  meiro_terminal_end_progress ();
  if (options->as_json)
    print_json (listed, report, options->batch.n_games);
  else
    print_text (report, options->batch.n_games);
  if (options->heatmap != NULL)
    meiro_picture_save (&picture, options->heatmap, error);
  return MEIRO_EXIT_DONE;
}

MeiroExit
meiro_cli_playtest (char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_auto (MeiroReadOptions) reading;
  g_auto (MeiroPlayOptions) playing;
  g_auto (Options) options = { &playing, &reading };
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_FILENAME, &options.games,
      N_ ("How many games each bot plays (default 200)"), "N" },
    { "bot", 0, 0, G_OPTION_ARG_FILENAME, &options.bot,
      N_ ("Only this one: random, novice, casual, good or expert"), N_ ("NAME") },
    { "heatmap", 0, 0, G_OPTION_ARG_FILENAME, &options.heatmap, N_ ("Save a heat map"), "OUT.png" },
    { "heat", 0, 0, G_OPTION_ARG_FILENAME, &options.heat, N_ ("What it shows (default deaths)"),
      "deaths|traffic|last-food" },
    MEIRO_FORCE_OPTION (&options.force),
    { "json", 0, 0, G_OPTION_ARG_NONE, &options.as_json, N_ ("Print the result as JSON"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  MeiroUsage usage = { N_ ("FILE|GAME..."),
                       N_ ("Let bots play many one-life games of a level, and rate it from 1 to 5."),
                       1,
                       G_MAXINT,
                       { entries, playing.rule_options, playing.start_entries, playing.job_options,
                         reading.options } };

  meiro_read_options_init (&reading);
  meiro_play_options_init (&playing);

  g_auto (GStrv) operands = meiro_terminal_parse (&usage, arguments, &error);
  g_autoptr (GPtrArray) list =
      operands != NULL ? meiro_level_list_read (&reading, operands, MEIRO_LIST_TO_PLAY) : NULL;

  return list != NULL && read_options (&options, list, &error)
                 && meiro_play_options_get_jobs (&playing, &options.batch.n_jobs, &error)
             ? meiro_level_list_for_each (list, options.as_json, test_level, &options)
             : meiro_terminal_report (error);
}
