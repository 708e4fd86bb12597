#include "app/window/installation.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

static char *
find_folder (const char *in_build, const char *in_prefix)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : ".");
  g_autofree char *built = g_build_filename (folder, in_build, NULL);

  return g_file_test (built, G_FILE_TEST_IS_DIR) ? g_steal_pointer (&built)
                                                 : g_build_filename (folder, "..", in_prefix, NULL);
}

void
meiro_installation_set_up_language (void)
{
  g_autofree char *translations = find_folder ("po", MEIRO_LOCALE_FOLDER);

  setlocale (LC_ALL, "");
  /* Our text is UTF-8 throughout. In the plain C locale GLib would print it as question marks. */
  if (g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

GSettings *
meiro_installation_open_preferences (void)
{
  g_autofree char *folder = find_folder ("data", MEIRO_SCHEMA_FOLDER);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, MEIRO_APP_ID, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (MEIRO_APP_ID);
}
