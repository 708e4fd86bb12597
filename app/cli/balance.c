#include "core/lab/balance.h"
#include "app/cli/level-output.h"
#include "app/cli/play-options.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/base/string-utils.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_SECONDS 3600

static gboolean
read_target (const char *text, double *target, GError **error)
{
  char *end;

  if (text == NULL)
    return meiro_fail (error, MEIRO_ERROR_INVALID,
                       _ ("Say which rating to aim for, such as --difficulty 2.5."));

  g_autofree char *excerpt = meiro_string_excerpt (text);

  *target = g_ascii_strtod (text, &end);
  return (*end == '\0' && *target >= MEIRO_EASIEST_RATING && *target <= MEIRO_HARDEST_RATING)
         || meiro_fail (error, MEIRO_ERROR_INVALID,
                        _ ("--difficulty must be a number from 1 to 5, such as 2.5, and not '%s'."), excerpt);
}

static GArray *
list_changes (const MeiroLevel *before, const MeiroLevel *after)
{
  GArray *cells = meiro_points_new ();

  for (gsize i = 0; after != NULL && i < meiro_level_area (before); i++)
    if (before->cells[i] != after->cells[i])
      meiro_points_add (cells, meiro_level_point (before, i));
  return cells;
}

static void
print_json (const MeiroBalance *balance, const GArray *cells)
{
  g_autoptr (JsonBuilder) json = meiro_json_begin ();

  meiro_json_string (json, "result", balance->level != NULL ? "found" : "not-found");
  if (balance->before.value > 0)
    meiro_json_real (json, "before", round (100 * balance->before.value) / 100);
  if (balance->level != NULL)
    {
      meiro_json_real (json, "after", round (100 * balance->after.value) / 100);
      json_builder_begin_array (json_builder_set_member_name (json, "cells"));
      for (guint i = 0; i < cells->len; i++)
        meiro_json_cell (json, NULL, &g_array_index (cells, MeiroPoint, i));
      json_builder_end_array (json);
    }
  meiro_terminal_print_json (json);
}

static void
print_failure (FILE *stream, double rating, double target)
{
  if (rating == 0)
    fprintf (stream, "%s\n",
             _ ("The time ran out before the level was rated. Give it longer with --seconds."));
  else
    fprintf (stream,
             fabs (rating - target) <= MEIRO_NEAR_TARGET
                 ? _ ("Difficulty %.1f of 5, which is already as asked.\n")
                 : _ ("Difficulty %.1f of 5. No small change was found that brings it nearer.\n"),
             rating);
}

static void
print_text (const MeiroBalance *balance, const MeiroLevel *before, const GArray *cells)
{
  printf (_ ("Difficulty %.1f of 5, from %.1f, with these cells changed:\n"), balance->after.value,
          balance->before.value);
  for (guint i = 0; i < cells->len; i++)
    {
      MeiroPoint cell = meiro_points_get (cells, i);

      printf ("  %d,%d  %s → %s\n", cell.x, cell.y,
              _ (before->type->cells[meiro_level_get (before, cell)].label),
              _ (before->type->cells[meiro_level_get (balance->level, cell)].label));
    }
}

MeiroExit
meiro_cli_balance (char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_auto (MeiroReadOptions) reading;
  g_auto (MeiroPlayOptions) playing;
  g_autofree char *target_text = NULL;
  g_autofree char *seconds_text = NULL;
  gboolean as_json = FALSE;
  const GOptionEntry entries[] = {
    { "difficulty", 0, 0, G_OPTION_ARG_FILENAME, &target_text,
      N_ ("The rating to aim for, from 1 to 5, such as 2.5"), "N" },
    { "seconds", 0, 0, G_OPTION_ARG_FILENAME, &seconds_text, N_ ("Stop after this long (default 20)"), "N" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print the result as JSON"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  MeiroUsage usage = {
    N_ ("FILE|GAME OUT"),
    N_ ("Change up to 16 cells to bring a maze's rating toward N, and save it. Exits with 1 when nothing helps."),
    2,
    2,
    { entries, playing.rule_options, playing.start_entries, playing.job_options, reading.options }
  };
  MeiroBalanceOptions options = { .on_progress = meiro_terminal_show_progress };
  int seconds = MEIRO_BALANCE_SECONDS;

  meiro_read_options_init (&reading);
  meiro_play_options_init (&playing);

  g_auto (GStrv) operands = meiro_terminal_parse (&usage, arguments, &error);

  if (operands == NULL || !read_target (target_text, &options.target, &error)
      || !meiro_terminal_number (seconds_text, "--seconds", 1, MAX_SECONDS, &seconds, &error)
      || !meiro_play_options_get_jobs (&playing, &options.n_jobs, &error)
      || !meiro_level_output_check_own (operands[0], operands[1], &error)
      || !meiro_level_output_check_json (operands[1], as_json, &error))
    return meiro_terminal_report (error);

  g_autoptr (MeiroSession) session =
      meiro_play_options_read_session (&playing, &reading, operands[0], &error);

  if (session != NULL && session->game->balancer == NULL)
    g_set_error_literal (&error, MEIRO_ERROR, MEIRO_ERROR_INVALID, _ ("Only mazes can be balanced."));
  if (session == NULL || error != NULL)
    return meiro_terminal_report (error);
  options.time_limit = seconds * G_TIME_SPAN_SECOND;

  MeiroBalance balance = meiro_balance (session, &options);
  g_autoptr (MeiroLevel) level = balance.level;
  g_autoptr (GArray) cells = list_changes (session->level, level);

  meiro_terminal_end_progress ();
  if (level != NULL && !meiro_level_output_save (level, operands[0], operands[1], NULL, &error))
    return meiro_terminal_report (error);
  if (as_json)
    print_json (&balance, cells);
  else if (level == NULL)
    print_failure (g_str_equal (operands[1], "-") ? stderr : stdout, balance.before.value, options.target);
  else if (!g_str_equal (operands[1], "-"))
    print_text (&balance, session->level, cells);
  return level != NULL ? MEIRO_EXIT_DONE : MEIRO_EXIT_NO;
}
