#include "app/cli/level-list.h"
#include "app/cli/terminal.h"
#include "core/base/string-utils.h"
#include "core/level/findings.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

#define MAX_CELLS_LISTED 8

typedef struct
{
  gboolean as_json;
  gboolean strict;
  gboolean quiet;
  char **ignored;

  guint n_unreadable, n_with_errors, n_with_warnings;
} Check;

static const char *const severity_names[] = { N_ ("error"), N_ ("warning"), N_ ("hint") };

static void
describe_finding (JsonBuilder *json, const MeiroFinding *finding)
{
  json_builder_begin_object (json);
  meiro_json_string (json, "severity", severity_names[finding->severity]);
  meiro_json_string (json, "code", finding->code);
  meiro_json_string (json, "message", finding->message);
  json_builder_begin_array (json_builder_set_member_name (json, "cells"));
  for (guint i = 0; i < finding->cells->len; i++)
    meiro_json_cell (json, NULL, &g_array_index (finding->cells, MeiroPoint, i));
  json_builder_end_array (json);
  json_builder_end_object (json);
}

static void
describe_cells (JsonBuilder *json, const MeiroLevel *level)
{
  g_autoptr (GArray) players = level->type->player != MEIRO_NO_CELL
                                   ? meiro_level_find (level, level->type->player)
                                   : meiro_points_new ();

  json_builder_begin_object (json_builder_set_member_name (json, "cells"));
  for (int cell = 0; cell < level->type->n_cells; cell++)
    meiro_json_int (json, level->type->cells[cell].name, meiro_level_count (level, cell));
  json_builder_end_object (json);
  meiro_json_cell (json, "player", players->len > 0 ? &g_array_index (players, MeiroPoint, 0) : NULL);
  if (level->type->count_goal != NULL)
    meiro_json_int (json, level->type->goal_key, level->type->count_goal (level));
}

static void
print_json (const MeiroListedLevel *listed, const GPtrArray *findings)
{
  const MeiroLevel *level = listed->level;
  g_autoptr (JsonBuilder) json = meiro_listed_level_begin_json (listed);
  g_autofree char *title = meiro_settings_get_text (level, &meiro_common_settings[MEIRO_TITLE]);

  meiro_json_string (json, "game", level->type->name);
  meiro_json_string (json, "title", title);
  meiro_json_int (json, "width", level->width);
  meiro_json_int (json, "height", level->height);
  describe_cells (json, level);
  json_builder_begin_array (json_builder_set_member_name (json, "findings"));
  for (guint i = 0; i < findings->len; i++)
    describe_finding (json, findings->pdata[i]);
  json_builder_end_array (json);
  if (listed->omissions != NULL)
    meiro_json_string (json, "omissions", listed->omissions);
  meiro_terminal_print_json (json);
}

static void
print_finding (const MeiroFinding *finding)
{
  const GArray *cells = finding->cells;

  printf ("  %s: %s [%s]\n", _ (severity_names[finding->severity]), finding->message, finding->code);
  if (cells->len == 0)
    return;

  fputs ("   ", stdout);
  for (guint i = 0; i < MIN (cells->len, MAX_CELLS_LISTED); i++)
    printf (" [%d, %d]", meiro_points_get (cells, i).x, meiro_points_get (cells, i).y);
  if (cells->len > MAX_CELLS_LISTED)
    printf (_ (" and %u more"), cells->len - MAX_CELLS_LISTED);
  putchar ('\n');
}

static void
print_text (const char *path, const MeiroLevel *level, const GPtrArray *findings)
{
  g_autofree char *name = meiro_string_printable (path);
  g_autofree char *title = meiro_settings_get_text (level, &meiro_common_settings[MEIRO_TITLE]);
  g_autofree char *shown_title = meiro_string_printable (title);
  g_autofree char *summary = level->type->summarise (level);

  printf ("%s: %s%s%d × %d · %s\n", name, shown_title, title[0] != '\0' ? " · " : "", level->width,
          level->height, summary);
  for (guint i = 0; i < findings->len; i++)
    print_finding (findings->pdata[i]);
  if (findings->len == 0)
    printf ("  %s\n", _ ("Nothing is wrong."));
}

static gboolean
fails (const Check *check, const MeiroFinding *finding)
{
  return finding->severity <= (check->strict ? MEIRO_SEVERITY_WARNING : MEIRO_SEVERITY_ERROR);
}

static MeiroExit
check_level (Check *check, const MeiroListedLevel *listed)
{
  g_autoptr (MeiroLevel) played = meiro_level_copy_at (listed->level, listed->position);
  g_autoptr (GPtrArray) findings = meiro_findings_check (played);

  for (guint i = findings->len; check->ignored != NULL && i-- > 0;)
    if (g_strv_contains ((const char *const *) check->ignored, ((MeiroFinding *) findings->pdata[i])->code))
      g_ptr_array_remove_index (findings, i);
  check->n_with_errors += meiro_findings_count (findings, MEIRO_SEVERITY_ERROR) > 0;
  check->n_with_warnings += meiro_findings_count (findings, MEIRO_SEVERITY_WARNING) > 0;

  guint n_failing = 0;

  while (n_failing < findings->len && fails (check, findings->pdata[n_failing]))
    n_failing++;
  if (check->quiet && n_failing == 0)
    return MEIRO_EXIT_DONE;
  if (check->quiet)
    g_ptr_array_set_size (findings, (int) n_failing);
  if (check->as_json)
    print_json (listed, findings);
  else
    print_text (listed->name, listed->level, findings);
  return n_failing > 0 ? MEIRO_EXIT_NO : MEIRO_EXIT_DONE;
}

static void
print_summary (const Check *check, guint n_levels)
{
  printf (_ ("%u levels: %u with errors, %u with warnings, %u unreadable.\n"), n_levels, check->n_with_errors,
          check->n_with_warnings, check->n_unreadable);
}

static MeiroExit
check_list (Check *check, const GPtrArray *list)
{
  MeiroExit worst = MEIRO_EXIT_DONE;

  for (guint i = 0; i < list->len; i++)
    {
      MeiroListedLevel *listed = list->pdata[i];
      gboolean ends_file = i + 1 == list->len || ((MeiroListedLevel *) list->pdata[i + 1])->index <= 1;

      /* Every line names its file, even that of a lone level. */
      listed->is_labelled = TRUE;
      check->n_unreadable += listed->error != NULL;

      MeiroExit status = listed->error != NULL
                             ? meiro_listed_level_report (listed, listed->error, check->as_json)
                             : check_level (check, listed);

      if (ends_file && listed->omissions != NULL && !check->as_json && !check->quiet)
        puts (listed->omissions);
      worst = MAX (worst, status);
    }
  if (list->len > 1 && !check->as_json && (!check->quiet || worst != MEIRO_EXIT_DONE))
    print_summary (check, list->len);
  return worst;
}

MeiroExit
meiro_cli_check (char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_auto (MeiroReadOptions) reading;
  g_auto (GStrv) ignored = NULL;
  Check check = { 0 };
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &check.as_json, N_ ("Print one JSON object for each level"), NULL },
    { "strict", 0, 0, G_OPTION_ARG_NONE, &check.strict, N_ ("Exit with 1 on a warning too"), NULL },
    { "ignore", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &ignored,
      N_ ("Drop the findings of a code, such as dead-end. Repeatable"), N_ ("CODE") },
    { "quiet", 0, 0, G_OPTION_ARG_NONE, &check.quiet, N_ ("Print only what makes the exit status 1 or 2"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };
  MeiroUsage usage = { N_ ("FILE..."),
                       N_ ("Report what is wrong with levels. Exits with 1 when one cannot be played."),
                       1,
                       G_MAXINT,
                       { options, reading.options } };

  meiro_read_options_init (&reading);

  g_auto (GStrv) paths = meiro_terminal_parse (&usage, arguments, &error);

  if (paths == NULL)
    return meiro_terminal_report (error);

  g_autoptr (GPtrArray) list = meiro_level_list_read (&reading, paths, MEIRO_LIST_EVERY_LEVEL);

  check.ignored = ignored;
  return check_list (&check, list);
}
