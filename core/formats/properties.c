#include "core/formats/properties.h"

#include "core/level/settings.h"

#define MAX_PROPERTIES 2000

static void
clear_property (gpointer data)
{
  MeiroProperty *property = data;

  g_free (property->group);
  g_free (property->key);
  g_free (property->value);
}

GArray *
meiro_properties_new (void)
{
  GArray *properties = g_array_new (FALSE, FALSE, sizeof (MeiroProperty));

  g_array_set_clear_func (properties, clear_property);
  return properties;
}

void
meiro_properties_add (GArray *properties, const char *group, const char *key, const char *value)
{
  g_array_append_vals (properties, &(MeiroProperty){ g_strdup (group), g_strdup (key), g_strdup (value) }, 1);
}

/* XML cannot hold control characters, however they are escaped. */
static gboolean
is_printable (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (!g_unichar_isprint (g_utf8_get_char (text)) && *text != '\n')
      return FALSE;
  return TRUE;
}

static gboolean
is_name (const char *text)
{
  return g_utf8_validate (text, -1, NULL) && g_regex_match_simple ("^\\w([\\w -]*\\w)?\\z", text, 0, 0);
}

/* These are worked out from the level. */
static gboolean
is_derived (const char *group, const char *key)
{
  return g_str_equal (group, MEIRO_GROUP_LEVEL)
         && g_strv_contains ((const char *const[]){ "format", "game", "size", NULL }, key);
}

static gboolean
has_plain_default (const MeiroSetting *setting)
{
  return setting != NULL && g_str_equal (setting->group, MEIRO_GROUP_RULES) && setting->automatic == NULL
         && setting->apply == NULL && setting != &meiro_difficulty_rule && setting->kind != MEIRO_SETTING_TEXT
         && setting->kind != MEIRO_SETTING_LETTERS;
}

/* What is set, or else a rule's default. */
static char *
get_value (const MeiroLevel *level, const char *group, const char *key)
{
  const MeiroSetting *setting = meiro_setting_find (level->type, group, key, NULL);
  g_autofree char *text = meiro_settings_get_text (level, &(MeiroSetting){ group, key });

  return text[0] == '\0' && has_plain_default (setting)
             ? meiro_setting_format (setting, meiro_settings_get_usual (level, setting))
             : g_steal_pointer (&text);
}

static void
list_key (GArray *properties, const MeiroLevel *level, const char *group, const char *key)
{
  const MeiroSetting *setting = meiro_setting_find (level->type, group, key, NULL);
  g_autofree char *value = get_value (level, group, key);
  int number;

  if (!is_name (group) || !is_name (key) || !is_printable (value) || is_derived (group, key))
    return;
  meiro_properties_add (properties, group, key, value);
  if (setting == NULL || value[0] == '\0' || !meiro_setting_parse (setting, value, &number, NULL))
    return;

  MeiroProperty *property = &g_array_index (properties, MeiroProperty, properties->len - 1);

  if (setting->kind != MEIRO_SETTING_NUMBER && setting->kind != MEIRO_SETTING_SWITCH)
    return;
  property->kind = setting->kind == MEIRO_SETTING_NUMBER ? MEIRO_PROPERTY_NUMBER : MEIRO_PROPERTY_SWITCH;
  g_free (property->value);
  property->value = meiro_setting_format (setting, number);
}

GArray *
meiro_properties_list (const MeiroLevel *level, char **rest)
{
  g_auto (GStrv) groups = g_key_file_get_groups (level->settings, NULL);
  g_autoptr (MeiroLevel) again = meiro_level_copy (level);
  g_autoptr (GKeyFile) none = g_key_file_new ();
  GArray *properties = meiro_properties_new ();
  const MeiroSetting *setting;

  for (int i = 0; (setting = meiro_setting_nth (level->type, i)) != NULL; i++)
    if (i == MEIRO_TITLE || has_plain_default (setting)
        || g_key_file_has_key (level->settings, setting->group, setting->key, NULL))
      list_key (properties, level, setting->group, setting->key);
  for (char **group = groups; *group != NULL; group++)
    {
      g_auto (GStrv) keys = g_key_file_get_keys (level->settings, *group, NULL, NULL);

      for (char **key = keys; *key != NULL; key++)
        if (meiro_setting_find (level->type, *group, *key, NULL) == NULL)
          list_key (properties, level, *group, *key);
    }
  meiro_settings_share (again, none, NULL);
  meiro_properties_apply (properties, again);
  *rest = meiro_level_equal (again, level) ? NULL : meiro_settings_to_text (level);
  return properties;
}

static gboolean
means_the_same (const MeiroLevel *level, const MeiroProperty *property)
{
  const MeiroSetting *setting = meiro_setting_find (level->type, property->group, property->key, NULL);
  g_autofree char *value = get_value (level, property->group, property->key);
  int was = 0;
  int is = 0;

  return g_str_equal (value, property->value)
         || (setting != NULL
             && (setting->kind == MEIRO_SETTING_NUMBER || setting->kind == MEIRO_SETTING_SWITCH)
             && meiro_setting_parse (setting, value, &was, NULL)
             && meiro_setting_parse (setting, property->value, &is, NULL) && was == is);
}

void
meiro_properties_apply (const GArray *properties, MeiroLevel *level)
{
  GKeyFile *settings = meiro_settings_edit (level);

  /* A default may follow another rule, so the second pass sets what only then differs. */
  for (guint i = 0; i < 2 * MIN (properties->len, MAX_PROPERTIES); i++)
    {
      const MeiroProperty *property =
          &g_array_index (properties, MeiroProperty, i % MIN (properties->len, MAX_PROPERTIES));

      if (is_name (property->group) && is_name (property->key) && !is_derived (property->group, property->key)
          && !g_str_equal (property->key, "Encoding") && !means_the_same (level, property)
          && !meiro_settings_put (settings, property->group, property->key, property->value))
        meiro_settings_prune (settings, property->group, property->key);
    }
}

void
meiro_property_write_json (const MeiroProperty *property, JsonBuilder *json, const char *name)
{
  if (property->kind == MEIRO_PROPERTY_NUMBER)
    meiro_json_int (json, name, g_ascii_strtoll (property->value, NULL, 10));
  else if (property->kind == MEIRO_PROPERTY_SWITCH)
    meiro_json_boolean (json, name, g_str_equal (property->value, "true"));
  else
    meiro_json_string (json, name, property->value);
}
