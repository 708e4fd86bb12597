#include "app/cli/writing.h"

#include "app/cli/reading.h"
#include "core/base/error.h"
#include "core/formats/file.h"
#include "core/formats/formats.h"
#include "core/registry/registry.h"

#include <glib/gi18n.h>
#include <stdio.h>

gboolean
meiro_writing_check_name (const char *path, GError **error)
{
  return g_str_equal (path, "-") || meiro_format_for_exporting (path, error) != NULL;
}

gboolean
meiro_writing_check_json (const char *path, gboolean as_json, GError **error)
{
  return !as_json || !g_str_equal (path, "-")
         || meiro_fail (error, MEIRO_ERROR_INVALID,
                        _ ("With --json, OUT must be a file, since \"-\" prints the level's text."));
}

gboolean
meiro_writing_save (const MeiroLevel *level, const char *path, const char *legend_text, GError **error)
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
gboolean
meiro_writing_check_source (const MeiroSource *source, const char *path, GError **error)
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
