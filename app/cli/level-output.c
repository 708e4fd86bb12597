#include "app/cli/level-output.h"

#include "core/base/error.h"
#include "core/formats/formats.h"
#include "core/formats/io/file.h"
#include "core/formats/level-detection.h"
#include "core/level/game-module.h"

#include <glib/gi18n.h>
#include <stdio.h>

gboolean
meiro_level_output_check_name (const char *path, GError **error)
{
  return g_str_equal (path, "-") || meiro_format_for_exporting (path, error) != NULL;
}

gboolean
meiro_level_output_check_json (const char *path, gboolean as_json, GError **error)
{
  return !as_json || !g_str_equal (path, "-")
         || meiro_fail (error, MEIRO_ERROR_INVALID,
                        _ ("With --json, OUT must be a file, since \"-\" prints the level's text."));
}

gboolean
meiro_level_output_check_replacing (const MeiroReadOptions *reading, const char *operand, const char *path,
                                    gboolean force, GError **error)
{
  if (path == NULL || force)
    return TRUE;

  g_autoptr (GBytes) foreign = reading->legend != NULL && g_file_test (operand, G_FILE_TEST_IS_REGULAR)
                                   ? meiro_file_read (operand, NULL)
                                   : NULL;

  if (!(meiro_game_named (operand) == NULL && meiro_file_is_same (operand, path))
      && !meiro_file_holds_level (path, foreign))
    return TRUE;
  g_set_error_literal (
      error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
      _ ("This would replace the level in that file. Choose another name, or give --force."));
  meiro_file_prefix_error (error, path);
  return FALSE;
}

static gboolean
save_in_place (const MeiroLevel *level, const MeiroFormat *format, const char *path, GError **error)
{
  g_auto (MeiroFileStyle) style = { 0 };
  g_autoptr (GBytes) old = meiro_file_read (path, error);
  G_GNUC_UNUSED g_autoptr (GPtrArray) levels =
      old != NULL ? meiro_formats_read (&(MeiroSource){ path, old, .style = &style }, NULL) : NULL;
  g_autoptr (GBytes) written = old != NULL ? meiro_formats_save (level, format, &style, path, error) : NULL;

  return written != NULL;
}

gboolean
meiro_level_output_save (const MeiroLevel *level, const char *operand, const char *path,
                         const MeiroOutputOptions *options, GError **error)
{
  gboolean prints = g_str_equal (path, "-");
  const char *legend_text = options != NULL ? options->legend : NULL;
  const MeiroFormat *format = options != NULL && options->format != NULL
                                  ? meiro_format_named (options->format, error)
                                  : meiro_format_for_exporting (!prints               ? path
                                                                : legend_text != NULL ? ".txt"
                                                                                      : ".maze",
                                                                error);
  g_autoptr (MeiroLegend) legend = NULL;
  g_auto (MeiroExport) export = { 0 };

  if (format == NULL || (legend_text != NULL && (legend = meiro_legend_parse (legend_text, error)) == NULL))
    return FALSE;
  if (operand != NULL && !prints && legend == NULL && format->write != NULL
      && meiro_file_is_same (operand, path))
    return save_in_place (level, format, path, error);
  if (!meiro_formats_export (&export, level, format, legend, error))
    {
      meiro_file_prefix_error (error, path);
      return FALSE;
    }
  if (prints && export.companion != NULL)
    meiro_export_note (&export, _ ("The map needs %s beside it, which only an export to a file writes."),
                       export.companion_name);
  if (prints)
    fwrite (g_bytes_get_data (export.bytes, NULL), 1, g_bytes_get_size (export.bytes), stdout);
  else if (!meiro_export_save (&export, path, error))
    return FALSE;
  meiro_read_options_report_losses (path, export.losses->str);
  return TRUE;
}

/* Another program's map may hold data that we do not read, or rely on its own colours or characters. */
gboolean
meiro_level_output_check_source (const char *operand, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = meiro_game_named (operand) == NULL && meiro_file_is_same (operand, path)
                                 ? meiro_file_read (operand, NULL)
                                 : NULL;
  MeiroSource source = { operand, bytes };
  g_autoptr (GPtrArray) ours = NULL;

  if (bytes == NULL
      || (meiro_format_of_source (&source)->write != NULL
          && (ours = meiro_formats_read (&source, NULL)) != NULL))
    return TRUE;
  g_set_error_literal (error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
                       meiro_format_of_source (&source) == meiro_format_of_packs ()
                           ? _ ("This would replace the whole pack. Choose a new name.")
                           : _ ("This would replace another program's map. Choose a new name."));
  meiro_file_prefix_error (error, path);
  return FALSE;
}

gboolean
meiro_level_output_check_own (const char *operand, const char *path, GError **error)
{
  return g_str_equal (path, "-")
         || (meiro_format_for_saving (path, error) != NULL
             && meiro_level_output_check_source (operand, path, error));
}
