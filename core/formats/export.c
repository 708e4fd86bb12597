#include "core/formats/export.h"

#include "core/formats/file.h"

void
meiro_export_clear (MeiroExport *export)
{
  g_clear_pointer (&export->level, meiro_level_free);
  g_clear_pointer (&export->bytes, g_bytes_unref);
  g_clear_pointer (&export->companion, g_bytes_unref);
  g_clear_pointer (&export->companion_name, g_free);
  if (export->losses != NULL)
    g_string_free (g_steal_pointer (&export->losses), TRUE);
}

void
meiro_export_note (MeiroExport *export, const char *format, ...)
{
  va_list arguments;

  if (export->losses->len > 0)
    g_string_append_c (export->losses, '\n');
  va_start (arguments, format);
  g_string_append_vprintf (export->losses, format, arguments);
  va_end (arguments);
}

gboolean
meiro_export_save (const MeiroExport *export, const char *path, GError **error)
{
  if (!meiro_file_write (path, export->bytes, error))
    return FALSE;
  if (export->companion == NULL)
    return TRUE;

  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *beside = g_build_filename (folder, export->companion_name, NULL);

  return meiro_file_write (beside, export->companion, error);
}
