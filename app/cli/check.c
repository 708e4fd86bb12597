#include "app/cli/read-options.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/level/findings.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

#define MAX_CELLS_LISTED 8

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
print_json (const char *path, const MeiroLevel *level, const GPtrArray *findings, const char *omissions)
{
  g_autoptr (JsonBuilder) json = meiro_json_begin ();
  g_autofree char *title = meiro_settings_get_text (level, &meiro_common_settings[MEIRO_TITLE]);

  meiro_json_string (json, "file", path);
  meiro_json_string (json, "game", level->type->name);
  meiro_json_string (json, "title", title);
  meiro_json_int (json, "width", level->width);
  meiro_json_int (json, "height", level->height);
  describe_cells (json, level);
  json_builder_begin_array (json_builder_set_member_name (json, "findings"));
  for (guint i = 0; i < findings->len; i++)
    describe_finding (json, findings->pdata[i]);
  json_builder_end_array (json);
  if (omissions != NULL)
    meiro_json_string (json, "omissions", omissions);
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

static MeiroExit
check_file (const MeiroReadOptions *reading, const char *path, gboolean as_json)
{
  g_autoptr (GError) error = NULL;
  g_auto (MeiroSource) source = { 0 };
  g_autofree char *omissions = NULL;
  g_autoptr (GPtrArray) levels =
      meiro_read_options_open (&source, path, &error) ? meiro_read_options_get_levels (
          reading, &(MeiroSource){ path, source.bytes, .omissions = &omissions }, &error)
                                                      : NULL;
  MeiroExit status = MEIRO_EXIT_DONE;

  if (levels == NULL)
    {
      g_autoptr (JsonBuilder) json = meiro_json_begin ();

      meiro_error_apply_advice (error, MEIRO_ADVICE_FOR_COMMANDS);
      meiro_json_string (json, "file", path);
      meiro_json_string (json, "error", error->message);
      if (as_json)
        meiro_terminal_print_json (json);
      return meiro_terminal_report (error);
    }

  for (guint i = 0; i < levels->len; i++)
    {
      g_autoptr (GPtrArray) findings = meiro_findings_check (levels->pdata[i]);

      if (as_json)
        print_json (path, levels->pdata[i], findings, omissions);
      else
        print_text (path, levels->pdata[i], findings);
      if (meiro_findings_count (findings, MEIRO_SEVERITY_ERROR) > 0)
        status = MEIRO_EXIT_NO;
    }
  if (!as_json && omissions != NULL)
    puts (omissions);
  return status;
}

MeiroExit
meiro_cli_check (char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_auto (MeiroReadOptions) reading;
  gboolean as_json = FALSE;
  const GOptionEntry options[] = { { "json", 0, 0, G_OPTION_ARG_NONE, &as_json,
                                     N_ ("Print one JSON object for each level"), NULL },
                                   G_OPTION_ENTRY_NULL };
  MeiroUsage usage = { N_ ("FILE..."),
                       N_ ("Report what is wrong with levels. Exits with 1 when one cannot be played."),
                       1,
                       G_MAXINT,
                       { options, reading.options } };
  MeiroExit worst = MEIRO_EXIT_DONE;

  meiro_read_options_init (&reading);

  g_auto (GStrv) paths = meiro_terminal_parse (&usage, arguments, &error);

  if (paths == NULL)
    return meiro_terminal_report (error);
  for (char **path = paths; *path != NULL; path++)
    {
      MeiroExit status = check_file (&reading, *path, as_json);

      worst = MAX (worst, status);
    }
  return worst;
}
