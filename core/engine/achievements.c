#include "core/engine/achievements.h"

#include "core/engine/win-tally.h"
#include "core/formats/io/file.h"
#include "core/formats/io/folder.h"

static const char *const extensions[] = { "", ".played", ".cleared", ".no-death" };

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "meiro", "achievements", NULL);
}

GHashTable *
meiro_achievements_load (void)
{
  g_autofree char *folder = get_folder ();
  g_auto (GStrv) names = meiro_folder_list (folder, NULL);
  GHashTable *achievements = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (char **name = names; *name != NULL; name++)
    for (MeiroAchievement achieved = MEIRO_ACHIEVED_PLAYED; achieved < G_N_ELEMENTS (extensions); achieved++)
      if (g_str_has_suffix (*name, extensions[achieved]))
        {
          g_autofree char *id = g_strndup (*name, strlen (*name) - strlen (extensions[achieved]));

          meiro_achievements_raise (achievements, id, achieved);
        }
  return achievements;
}

MeiroAchievement
meiro_achievements_get (GHashTable *achievements, const char *id)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (achievements, id));
}

void
meiro_achievements_raise (GHashTable *achievements, const char *id, MeiroAchievement achievement)
{
  if (achievement > meiro_achievements_get (achievements, id))
    g_hash_table_insert (achievements, g_strdup (id), GUINT_TO_POINTER (achievement));
}

/* Against a bot, only a person's win or a draw scores. */
MeiroAchievement
meiro_achievement_of (const MeiroSession *session, gboolean has_undone)
{
  MeiroStatus status = meiro_session_status (session);

  if (status.result == MEIRO_RESULT_CLEARED)
    return status.deaths == 0 && !has_undone ? MEIRO_ACHIEVED_NO_DEATH : MEIRO_ACHIEVED_CLEARED;
  return (status.result == MEIRO_RESULT_FIRST || status.result == MEIRO_RESULT_SECOND)
                 && status.score > session->options.score && !meiro_level_is_between_people (session->level)
             ? MEIRO_ACHIEVED_CLEARED
             : MEIRO_ACHIEVED_PLAYED;
}

gboolean
meiro_achievement_save (const MeiroLevel *level, MeiroAchievement achievement, GError **error)
{
  g_autofree char *folder = get_folder ();
  g_autofree char *id = meiro_level_identify (level);
  g_autofree char *path = g_strconcat (folder, "/", id, extensions[achievement], NULL);
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);

  g_mkdir_with_parents (folder, 0700);
  return g_file_test (path, G_FILE_TEST_EXISTS) || meiro_file_write (path, nothing, error);
}
