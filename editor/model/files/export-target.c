#include "editor/model/files/export-target.h"

MeiroExportTarget
meiro_export_target_copy (const MeiroExportTarget *target)
{
  return (MeiroExportTarget){ target->format, g_strdup (target->legend), meiro_file_id_copy (&target->id),
                              target->index };
}

void
meiro_export_target_clear (MeiroExportTarget *target)
{
  g_clear_pointer (&target->legend, g_free);
  meiro_file_id_clear (&target->id);
}

void
meiro_export_target_write (const MeiroExportTarget *target, GKeyFile *settings, const char *group)
{
  g_autofree char *uri = target->id.path != NULL ? g_filename_to_uri (target->id.path, NULL, NULL) : NULL;

  if (target->format != NULL)
    g_key_file_set_string (settings, group, "export-format", meiro_format_get_name (target->format));
  if (target->legend != NULL)
    g_key_file_set_string (settings, group, "export-legend", target->legend);
  if (uri != NULL)
    g_key_file_set_string (settings, group, "export-file", uri);
  if (target->id.fingerprint != NULL)
    g_key_file_set_string (settings, group, "export-sha256", target->id.fingerprint);
  if (target->index != 0)
    g_key_file_set_uint64 (settings, group, "export-level", target->index + 1);
}

MeiroExportTarget
meiro_export_target_read (GKeyFile *settings, const char *group)
{
  g_autofree char *name = g_key_file_get_string (settings, group, "export-format", NULL);
  g_autofree char *uri = g_key_file_get_string (settings, group, "export-file", NULL);
  const MeiroFormat *format = name != NULL ? meiro_format_named (name, NULL) : NULL;

  if (format == NULL || format->export == NULL)
    return (MeiroExportTarget){ NULL };
  return (MeiroExportTarget){ format,
                              g_key_file_get_string (settings, group, "export-legend", NULL),
                              { uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL,
                                g_key_file_get_string (settings, group, "export-sha256", NULL) },
                              MAX (g_key_file_get_integer (settings, group, "export-level", NULL), 1) - 1 };
}
