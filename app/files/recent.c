#include "app/files/recent.h"

#include "core/formats/io/sandbox.h"

#define KEY "recent-files"
#define MAX_FILES 10

void
meiro_recent_replace (GSettings *preferences, const char *old_path, const char *path)
{
  g_autofree char *old_uri = g_filename_to_uri (old_path, NULL, NULL);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_auto (GStrv) earlier = g_settings_get_strv (preferences, KEY);
  const char *uris[MAX_FILES + 1] = { uri };
  int n_uris = 1;

  for (char **other = earlier; *other != NULL && n_uris < MAX_FILES; other++)
    if (g_strcmp0 (*other, uri) != 0 && g_strcmp0 (*other, old_uri) != 0)
      uris[n_uris++] = *other;
  g_settings_set_strv (preferences, KEY, uris);
}

void
meiro_recent_add (GSettings *preferences, const char *path)
{
  meiro_recent_replace (preferences, path, path);
}

GStrv
meiro_recent_get_paths (GSettings *preferences)
{
  g_auto (GStrv) uris = g_settings_get_strv (preferences, KEY);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (char **uri = uris; *uri != NULL; uri++)
    {
      g_autofree char *path = g_filename_from_uri (*uri, NULL, NULL);

      if (path != NULL)
        g_strv_builder_add (paths, path);
    }
  return g_strv_builder_end (paths);
}

char *
meiro_recent_get_folder (GSettings *preferences)
{
  g_auto (GStrv) paths = meiro_recent_get_paths (preferences);
  g_autofree char *folder =
      paths[0] != NULL && !meiro_sandbox_grants_only_name (paths[0]) ? g_path_get_dirname (paths[0]) : NULL;

  return folder != NULL && g_file_test (folder, G_FILE_TEST_IS_DIR) ? g_steal_pointer (&folder) : NULL;
}

static void
append_file (GMenu *menu, const char *uri)
{
  g_autofree char *path = g_filename_from_uri (uri, NULL, NULL);

  if (path == NULL)
    return;

  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *folder_name = g_filename_display_basename (folder);
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GString) label = g_string_new (NULL);

  /* In a menu, one underscore marks a mnemonic. */
  g_string_printf (label, "%s — %s", name, folder_name);
  g_string_replace (label, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);

  g_menu_item_set_action_and_target (item, "win.open-uri", "s", uri);
  g_menu_append_item (menu, item);
}

static void
refill (GMenu *menu, const char *key, GSettings *preferences)
{
  g_auto (GStrv) uris = g_settings_get_strv (preferences, KEY);

  g_menu_remove_all (menu);
  for (char **uri = uris; *uri != NULL; uri++)
    append_file (menu, *uri);
}

GMenuModel *
meiro_recent_menu_new (GSettings *preferences)
{
  GMenu *menu = g_menu_new ();

  g_signal_connect_object (preferences, "changed::" KEY, G_CALLBACK (refill), menu, G_CONNECT_SWAPPED);
  refill (menu, KEY, preferences);
  return G_MENU_MODEL (menu);
}
