/* The levels that come with each game, from the program's resources. */
#include "config.h"
#include "core/engine/pack.h"
#include "core/formats/formats.h"
#include "core/formats/io/folder.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

/* The user may rename a copy, so keep only the title in their language. */
static void
translate_title (MeiroLevel *level)
{
  const MeiroSetting *title = &meiro_common_settings[MEIRO_TITLE];
  GKeyFile *settings = meiro_settings_edit (level);
  g_autofree char *translated = g_key_file_get_locale_string (settings, title->group, title->key, NULL, NULL);
  g_auto (GStrv) keys = g_key_file_get_keys (settings, title->group, NULL, NULL);

  for (char **key = keys; *key != NULL; key++)
    if (strchr (*key, '[') != NULL)
      meiro_settings_unset (settings, title->group, *key);
  meiro_settings_set_text (level, title, translated);
}

static GPtrArray *
read_folder (const MeiroGameModule *game, const char *subfolder)
{
  g_autofree char *folder =
      g_strdup_printf (MEIRO_RESOURCES "/levels/%s/%s", game->level_type->name, subfolder);
  g_auto (GStrv) names = g_resources_enumerate_children (folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  GPtrArray *levels = meiro_levels_new ();

  for (char **name = meiro_names_sort (names); *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (folder, *name, NULL);
      g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

      if (!g_str_has_suffix (*name, "/"))
        g_ptr_array_extend_and_steal (levels, meiro_formats_read (&(MeiroSource){ *name, bytes }, NULL));
    }
  for (guint i = 0; i < levels->len; i++)
    translate_title (levels->pdata[i]);
  return levels;
}

GPtrArray *
meiro_bundled_levels (const MeiroGameModule *game)
{
  return read_folder (game, "");
}

GPtrArray *
meiro_bundled_packs (const MeiroGameModule *game)
{
  GPtrArray *packs = g_ptr_array_new_with_free_func ((GDestroyNotify) meiro_pack_free);

  g_ptr_array_add (packs, meiro_pack_new_bundled (game));
  if (game->help.second_pack_title != NULL)
    g_ptr_array_add (packs, meiro_pack_new (_ (game->help.second_pack_title), read_folder (game, "second/")));
  for (guint i = 0; i < packs->len; i++)
    ((MeiroPack *) packs->pdata[i])->ends = TRUE;
  return packs;
}

GPtrArray *
meiro_bundled_levels_of_all_packs (const MeiroGameModule *game)
{
  g_autoptr (GPtrArray) packs = meiro_bundled_packs (game);
  GPtrArray *levels = meiro_levels_new ();

  for (guint i = 0; i < packs->len; i++)
    g_ptr_array_extend (levels, ((MeiroPack *) packs->pdata[i])->levels,
                        (GCopyFunc) (GCallback) meiro_level_copy, NULL);
  return levels;
}
