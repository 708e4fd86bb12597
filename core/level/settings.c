#include "core/level/settings.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/level/comments.h"

#include <glib/gi18n.h>

char *
meiro_settings_get_text (const MeiroLevel *level, const MeiroSetting *setting)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = g_key_file_get_string (level->settings, setting->group, setting->key, &error);

  if (error == NULL)
    return g_steal_pointer (&text);

  /* A backslash that someone typed is meant literally. */
  char *raw = g_key_file_get_value (level->settings, setting->group, setting->key, NULL);

  return raw != NULL ? raw : g_strdup ("");
}

int
meiro_settings_get_usual (const MeiroLevel *level, const MeiroSetting *setting)
{
  return setting->get_default != NULL ? setting->get_default (level) : setting->usual;
}

int
meiro_settings_get (const MeiroLevel *level, const MeiroSetting *setting)
{
  g_autofree char *text = meiro_settings_get_text (level, setting);
  int value;

  return text[0] != '\0' && setting->apply == NULL && meiro_setting_parse (setting, text, &value, NULL)
             ? value
             : meiro_settings_get_usual (level, setting);
}

int
meiro_level_get_difficulty (const MeiroLevel *level, int position)
{
  int asked = meiro_settings_get (level, &meiro_difficulty_rule);

  return asked > 0 ? asked : position;
}

char *
meiro_level_name_at (const MeiroLevel *level, guint index)
{
  g_autofree char *title =
      level != NULL ? meiro_settings_get_text (level, &meiro_common_settings[MEIRO_TITLE]) : g_strdup ("");
  g_autofree char *excerpt = meiro_string_excerpt (title);

  return title[0] != '\0' ? g_strdup_printf ("%u · %s", index + 1, excerpt)
                          : g_strdup_printf (_ ("Level %u"), index + 1);
}

MeiroLevel *
meiro_level_copy_at (const MeiroLevel *level, int position)
{
  MeiroLevel *copy = meiro_level_copy (level);
  g_autofree char *asked = meiro_settings_get_text (level, &meiro_difficulty_rule);

  /* A bad value stays, for the checks to find. */
  if (position > 1 && level->type->has_difficulty && (asked[0] == '\0' || g_str_equal (asked, "0")))
    meiro_settings_set (copy, &meiro_difficulty_rule, position);
  return copy;
}

GKeyFile *
meiro_settings_edit (MeiroLevel *level)
{
  g_autoptr (GKeyFile) shared = level->settings;
  gsize length;
  g_autofree char *text = g_key_file_to_data (shared, &length, NULL);

  level->settings = g_key_file_new ();
  g_key_file_load_from_data (level->settings, text, length, MEIRO_KEY_FILE_FLAGS, NULL);
  return level->settings;
}

void
meiro_settings_unset (GKeyFile *settings, const char *group, const char *key)
{
  g_key_file_remove_key (settings, group, key, NULL);
}

void
meiro_settings_prune (GKeyFile *settings, const char *group, const char *key)
{
  meiro_settings_unset (settings, group, key);

  g_auto (GStrv) keys = g_key_file_get_keys (settings, group, NULL, NULL);

  if (keys != NULL && keys[0] == NULL)
    g_key_file_remove_group (settings, group, NULL);
}

gboolean
meiro_settings_put (GKeyFile *settings, const char *group, const char *key, const char *text)
{
  /* GKeyFile escapes all other white space at the start. */
  g_autofree char *valid = g_utf8_make_valid (text + strspn (text, "\f"), -1);
  g_autofree char *trimmed = meiro_string_trim_end (valid, strlen (valid));

  if (trimmed[0] != '\0')
    g_key_file_set_string (settings, group, key, trimmed);
  return trimmed[0] != '\0';
}

void
meiro_settings_share (MeiroLevel *level, GKeyFile *settings, GPtrArray *comments)
{
  G_GNUC_UNUSED g_autoptr (GKeyFile) old_settings = level->settings;
  G_GNUC_UNUSED g_autoptr (GPtrArray) old_comments = level->comments;

  level->settings = g_key_file_ref (settings);
  level->comments = comments != NULL ? g_ptr_array_ref (comments) : NULL;
}

gboolean
meiro_settings_exist (const MeiroLevel *level)
{
  g_autoptr (GKeyFile) none = g_key_file_new ();
  MeiroLevel bare = { level->type, level->width, level->height, level->cells, none };

  return !meiro_level_equal (level, &bare);
}

/* Rules at their default are left out, so that adding a rule in a later release keeps the score tables. */
void
meiro_settings_describe_play (const MeiroLevel *level, GString *text)
{
  const MeiroSetting *rule;

  for (int i = 0; (rule = meiro_setting_nth (level->type, i)) != NULL; i++)
    {
      if (!g_str_equal (rule->group, MEIRO_GROUP_RULES))
        continue;

      int value = meiro_settings_get (level, rule);
      g_autofree char *formatted = rule->kind == MEIRO_SETTING_LETTERS || rule->kind == MEIRO_SETTING_TEXT
                                       ? meiro_settings_get_text (level, rule)
                                   : value != meiro_settings_get_usual (level, rule)
                                       ? meiro_setting_format (rule, value)
                                       : g_strdup ("");

      if (formatted[0] != '\0')
        g_string_append_printf (text, "%s=%s\n", rule->key, formatted);
    }
  for (int i = 0; i < MEIRO_MAX_OWN_GROUPS && level->type->own_groups[i] != NULL; i++)
    level->type->own_groups[i]->describe (level, text);
}

void
meiro_settings_set_text (MeiroLevel *level, const MeiroSetting *setting, const char *text)
{
  GKeyFile *settings = meiro_settings_edit (level);
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  int value;

  if (trimmed[0] != '\0' && setting->apply != NULL && meiro_setting_parse (setting, trimmed, &value, NULL))
    setting->apply (level, value);
  if (setting->apply != NULL || !meiro_settings_put (settings, setting->group, setting->key, trimmed))
    meiro_settings_prune (settings, setting->group, setting->key);
}

void
meiro_settings_set (MeiroLevel *level, const MeiroSetting *setting, int value)
{
  g_autofree char *text = meiro_setting_format (setting, value);

  meiro_settings_set_text (level, setting, value != meiro_settings_get_usual (level, setting) ? text : "");
}

gboolean
meiro_settings_override (MeiroLevel *level, const char *assignment, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (assignment, "=", 2);
  int value;

  if (g_strv_length (parts) != 2)
    {
      g_autofree char *excerpt = meiro_string_excerpt (assignment);

      return meiro_fail (error, MEIRO_ERROR_INVALID,
                         _ ("'%s' is not of the form KEY=VALUE, such as lives=1."), excerpt);
    }

  const MeiroSetting *setting =
      meiro_setting_find (level->type, MEIRO_GROUP_RULES, g_strstrip (parts[0]), error);

  if (setting == NULL || !meiro_setting_parse (setting, g_strstrip (parts[1]), &value, error))
    return FALSE;
  meiro_settings_set_text (level, setting, parts[1]);
  return TRUE;
}

typedef struct
{
  const MeiroLevel *level;
  GString *text;
  GPtrArray *comments; /* Not yet written. */
} Writer;

static void
append_line (Writer *writer, const char *group, const char *key, const char *value)
{
  meiro_comments_write (writer->comments, group, key, writer->text);
  g_string_append_printf (writer->text, "%s=%s\n", key, value);
}

static void
append_key (Writer *writer, const char *group, const char *key, const char *usual)
{
  g_autofree char *value = g_key_file_get_value (writer->level->settings, group, key, NULL);

  append_line (writer, group, key, value != NULL && value[0] != '\0' ? value : usual);
}

/* Writes known keys in a fixed order, then the rest as found. A removed key's comment is still written. */
static void
append_keys (Writer *writer, const char *group)
{
  const MeiroLevel *level = writer->level;
  g_autoptr (GHashTable) written = g_hash_table_new (g_str_hash, g_str_equal);
  g_auto (GStrv) keys = g_key_file_get_keys (level->settings, group, NULL, NULL);
  const MeiroSetting *setting;

  for (int i = 0; (setting = meiro_setting_nth (level->type, i)) != NULL; i++)
    {
      if (!g_str_equal (setting->group, group))
        continue;

      g_autofree char *usual = meiro_setting_format (setting, setting->usual);

      meiro_comments_write (writer->comments, group, setting->key, writer->text);
      if (setting->always_written || g_key_file_has_key (level->settings, group, setting->key, NULL))
        append_key (writer, group, setting->key, setting->always_written ? usual : "");
      g_hash_table_add (written, (gpointer) setting->key);
    }
  for (char **key = keys; key != NULL && *key != NULL; key++)
    if (g_hash_table_add (written, *key))
      append_key (writer, group, *key, "");
  meiro_comments_write (writer->comments, group, NULL, writer->text);
}

static void
append_group (Writer *writer, const char *group)
{
  g_string_append_c (writer->text, '\n');
  meiro_comments_write (writer->comments, group, MEIRO_ABOVE_GROUP, writer->text);
  g_string_append_printf (writer->text, "[%s]\n", group);
  append_keys (writer, group);
}

/* The oldest that holds the level, so that earlier releases refuse only what they would play wrongly. */
static int
find_format (const MeiroLevel *level)
{
  const MeiroLevelType *type = level->type;
  const MeiroSetting *setting;
  int format = 1;

  for (int i = 0; (setting = meiro_setting_nth (level->type, i)) != NULL; i++)
    if (setting->format > format && meiro_settings_get (level, setting) != setting->usual)
      format = setting->format;
  for (int i = 0; i < MEIRO_MAX_OWN_GROUPS && type->own_groups[i] != NULL; i++)
    if (type->own_groups[i]->find_format != NULL)
      format = MAX (format, type->own_groups[i]->find_format (level));
  return MAX (format, meiro_level_find_cell_format (level));
}

char *
meiro_settings_to_text (const MeiroLevel *level)
{
  g_autoptr (GPtrArray) comments = meiro_comments_list_pending (level->comments);
  g_auto (GStrv) groups = g_key_file_get_groups (level->settings, NULL);
  g_autofree char *size = g_strdup_printf ("%dx%d", level->width, level->height);
  g_autofree char *format = g_strdup_printf ("%d", find_format (level));
  Writer writer = { level, g_string_new ("[" MEIRO_GROUP_LEVEL "]\n"), comments };

  append_line (&writer, MEIRO_GROUP_LEVEL, "format", format);
  append_line (&writer, MEIRO_GROUP_LEVEL, "game", level->type->name);
  append_line (&writer, MEIRO_GROUP_LEVEL, "size", size);
  append_keys (&writer, MEIRO_GROUP_LEVEL);
  append_group (&writer, MEIRO_GROUP_RULES);
  for (char **group = groups; *group != NULL; group++)
    if (!g_str_equal (*group, MEIRO_GROUP_LEVEL) && !g_str_equal (*group, MEIRO_GROUP_RULES))
      append_group (&writer, *group);
  meiro_comments_write (comments, NULL, NULL, writer.text);
  return g_string_free (writer.text, FALSE);
}

gboolean
meiro_level_equal (const MeiroLevel *a, const MeiroLevel *b)
{
  if (a->type != b->type || a->width != b->width || a->height != b->height
      || memcmp (a->cells, b->cells, meiro_level_area (a)) != 0)
    return FALSE;
  if (a->settings == b->settings && a->comments == b->comments)
    return TRUE;

  g_autofree char *a_text = meiro_settings_to_text (a);
  g_autofree char *b_text = meiro_settings_to_text (b);

  return g_str_equal (a_text, b_text);
}
