#include "tests/support/foreign.h"

#include "core/base/error.h"
#include "core/formats/formats.h"
#include "core/formats/io/file.h"
#include "core/level/game-module.h"

#include <sys/time.h>

#define MAX_CPU_SECONDS 30

static MeiroLegend *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  MeiroLegend *legend = text != NULL ? meiro_legend_parse (text, &error) : NULL;

  g_assert_no_error (error);
  return legend;
}

MeiroLevel *
test_import_bytes (const char *name, GBytes *bytes, const char *legend, gboolean as_lines, GError **error)
{
  g_autoptr (MeiroLegend) parsed = parse (legend);
  g_autoptr (GPtrArray) levels = meiro_formats_read (&(MeiroSource){ name, bytes, parsed, as_lines }, error);

  if (error != NULL)
    meiro_error_apply_advice (*error, MEIRO_ADVICE_FOR_COMMANDS);
  return levels != NULL ? g_ptr_array_steal_index (levels, 0) : NULL;
}

static MeiroLevel *
import_taken (const char *name, GBytes *taken, const char *legend, gboolean as_lines)
{
  g_autoptr (GBytes) bytes = taken;
  g_autoptr (GError) error = NULL;
  MeiroLevel *level = test_import_bytes (name, bytes, legend, as_lines, &error);

  g_assert_no_error (error);
  return level;
}

MeiroLevel *
test_import (const char *name, const char *text, const char *legend)
{
  return import_taken (name, g_bytes_new (text, strlen (text)), legend, FALSE);
}

MeiroLevel *
test_import_file (const char *path, const char *legend, gboolean as_lines)
{
  return import_taken (path, meiro_file_read (path, NULL), legend, as_lines);
}

char *
test_export (const MeiroLevel *level, const char *name, const char *legend)
{
  g_autoptr (MeiroLegend) parsed = parse (legend);
  g_auto (MeiroExport) export = { 0 };
  g_autoptr (GError) error = NULL;

  if (meiro_formats_export (&export, level, meiro_format_for_exporting (name, NULL), parsed, &error))
    meiro_export_save (&export, test_path (name), &error);
  g_assert_no_error (error);
  return g_strdup (export.losses->str);
}

void
test_assert_refused (const char *name, const char *text, const char *legend, const char *cause)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;

  setitimer (ITIMER_VIRTUAL, &(struct itimerval){ .it_value.tv_sec = MAX_CPU_SECONDS }, NULL);
  g_assert_null (test_import_bytes (name, bytes, legend, FALSE, &error));
  setitimer (ITIMER_VIRTUAL, &(struct itimerval){ 0 }, NULL);
  test_assert_contains (error->message, cause);
}

void
test_assert_imports (const char *name, const char *text, const char *legend, const char *rows)
{
  g_autofree char *folder = g_path_get_dirname (name);
  g_autofree char *base = g_path_get_basename (name);
  g_autofree char *upper = g_ascii_strup (base, -1);
  g_autofree char *other_name = g_build_filename (folder, upper, NULL);
  g_autoptr (GString) from_windows = g_string_new ("\xEF\xBB\xBF");

  g_string_append_printf (from_windows, "%s\n\n\n", text);
  g_string_replace (from_windows, "\n", "\r\n", 0);

  g_autoptr (MeiroLevel) level = test_import (name, text, legend);
  g_autoptr (MeiroLevel) again = test_import (other_name, from_windows->str, legend);

  test_assert_grid (level, rows);
  test_assert_same_level (again, level);
}

void
test_check_reading (gconstpointer data)
{
  const TestImport *row = data;

  test_assert_imports (row->name, row->text, row->legend, row->expected);
}

void
test_check_refusal (gconstpointer data)
{
  const TestImport *row = data;

  test_assert_refused (row->name, row->text, row->legend, row->expected);
}

char *
test_read_notes (const char *path, const char *legend)
{
  g_autoptr (MeiroLegend) parsed = parse (legend);
  g_autoptr (GBytes) bytes = meiro_file_read (path, NULL);
  g_autoptr (GError) error = NULL;
  char *notes = NULL;
  G_GNUC_UNUSED g_autoptr (GPtrArray) levels =
      meiro_formats_read (&(MeiroSource){ path, bytes, parsed, .omissions = &notes }, &error);

  g_assert_no_error (error);
  return notes;
}

char *
test_spell_numbers (const MeiroLevelType *type)
{
  GString *legend = g_string_new (NULL);

  for (int cell = 0; cell < type->n_cells; cell++)
    g_string_append_printf (legend, "%s%d=%s", cell > 0 ? "," : "", cell, type->cells[cell].name);
  return g_string_free (legend, FALSE);
}
