#include "core/formats/export.h"

#include "core/formats/io/file.h"
#include "core/formats/io/sandbox.h"

#include <glib/gi18n.h>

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
meiro_export_save_companion (MeiroExport *export, const char *path, GError **error)
{
  g_autoptr (GBytes) ours = g_steal_pointer (&export->companion);

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return meiro_file_write (path, ours, error);

  g_autoptr (GBytes) theirs = meiro_file_read (path, NULL);

  if (theirs != NULL && g_bytes_get_size (theirs) == 0)
    return meiro_file_write (path, ours, error);
  if (theirs == NULL || !g_bytes_equal (theirs, ours))
    meiro_export_note (export, _ ("%s is already there, and is kept as it is."), export->companion_name);
  return TRUE;
}

gboolean
meiro_export_save (MeiroExport *export, const char *path, GError **error)
{
  if (!meiro_file_write (path, export->bytes, error))
    return FALSE;
  if (export->companion == NULL)
    return TRUE;
  if (meiro_sandbox_grants_only_name (path))
    {
      meiro_export_note (export, _ ("The sandbox allows only this one file, so %s is not written beside it."),
                         export->companion_name);
      return TRUE;
    }

  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *beside = g_build_filename (folder, export->companion_name, NULL);

  return meiro_export_save_companion (export, beside, error);
}
