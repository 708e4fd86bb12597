#include "app/cli/reading.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/formats/file.h"
#include "core/formats/formats.h"

#include <glib/gi18n.h>

static gboolean
write_level (const MeiroLevel *level, const char *path, const char *legend_text, GError **error)
{
  gboolean prints = g_str_equal (path, "-");
  const MeiroFormat *format = meiro_format_for_exporting (!prints               ? path
                                                          : legend_text != NULL ? ".txt"
                                                                                : ".maze",
                                                          error);
  g_autoptr (MeiroLegend) legend = NULL;
  g_auto (MeiroExport) export = { 0 };

  if (format == NULL
      || (legend_text != NULL
          && (legend = meiro_legend_parse (legend_text, meiro_level_types, error)) == NULL))
    return FALSE;
  if (!meiro_formats_export (&export, level, format, legend, error))
    {
      meiro_file_prefix_error (error, path);
      return FALSE;
    }
  if (prints)
    fwrite (g_bytes_get_data (export.bytes, NULL), 1, g_bytes_get_size (export.bytes), stdout);
  else if (!meiro_export_save (&export, path, error))
    return FALSE;
  meiro_reading_report_losses (path, export.losses->str);
  return TRUE;
}

/* Another program's map holds more than we read, or is in colours or characters that it relies on. */
static gboolean
check_is_kept (const MeiroSource *source, const char *path, GError **error)
{
  g_autoptr (GPtrArray) ours = NULL;

  if (source->bytes == NULL || !meiro_file_is_same (source->name, path)
      || (meiro_format_of_source (source)->write != NULL
          && (ours = meiro_formats_read (source, NULL)) != NULL))
    return TRUE;
  g_set_error_literal (error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
                       _ ("This would replace another program's map. Choose a new name."));
  meiro_file_prefix_error (error, path);
  return FALSE;
}

MeiroExit
meiro_cli_convert (char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_auto (MeiroReading) reading;
  g_autofree char *out_legend = NULL;
  const GOptionEntry options[] = { { "out-legend", 0, 0, G_OPTION_ARG_FILENAME, &out_legend,
                                     N_ ("Write the cells as these colours, characters or tile names"),
                                     N_ ("KEY=CELL,...") },
                                   G_OPTION_ENTRY_NULL };
  MeiroUsage usage = {
    N_ ("IN OUT"),
    N_ ("Save a level in the format of OUT's extension: .png, .maze, .txt, .lay, .dat, .tmx, .tmj or .json. An OUT of \"-\" prints its text."),
    2,
    2,
    { options, reading.options }
  };

  meiro_reading_init (&reading);

  g_auto (GStrv) paths = meiro_terminal_parse (&usage, arguments, &error);
  g_auto (MeiroSource) source = { 0 };

  if (paths == NULL || !meiro_reading_open (&source, paths[0], &error))
    return meiro_terminal_report (error);

  g_autoptr (MeiroLevel) level = meiro_reading_get_level (&reading, &source, &error);

  return level != NULL && check_is_kept (&source, paths[1], &error)
                 && write_level (level, paths[1], out_legend, &error)
             ? MEIRO_EXIT_DONE
             : meiro_terminal_report (error);
}
