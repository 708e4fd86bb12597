#include "core/level/setting.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/level/colours.h"

#include <glib/gi18n.h>

const MeiroSetting meiro_common_settings[] = {
  [MEIRO_TITLE] = { MEIRO_GROUP_LEVEL, "title", N_ ("Title"), MEIRO_SETTING_TEXT, .always_written = TRUE },
  [MEIRO_AUTHOR] = { MEIRO_GROUP_LEVEL, "author", N_ ("Author"), MEIRO_SETTING_TEXT, .always_written = TRUE },
  [MEIRO_COLOUR] = { MEIRO_GROUP_LEVEL, "colour", N_ ("Colour"), MEIRO_SETTING_COLOUR, .usual = 0x4C7DFF },
};

static int
first_difficulty (const MeiroLevel *level)
{
  return 1;
}

const MeiroSetting meiro_difficulty_rule = { MEIRO_GROUP_RULES,
                                             "level",
                                             N_ ("Played as level"),
                                             MEIRO_SETTING_NUMBER,
                                             .automatic = first_difficulty,
                                             .min = 1,
                                             .max = MEIRO_MAX_DIFFICULTY,
                                             .step = 1,
                                             .format = 2 };

static const char *const switch_words[] = { "false", "true", NULL };

const MeiroNamedColour meiro_level_colours[] = {
  { 0x4C7DFF, N_ ("Blue") },   { 0x2FC4F0, N_ ("Sky") },    { 0x2FD6A3, N_ ("Jade") },
  { 0xF0C030, N_ ("Gold") },   { 0xFF8040, N_ ("Orange") }, { 0xFF5C7A, N_ ("Rose") },
  { 0xB070FF, N_ ("Violet") },
};

const MeiroSetting *
meiro_setting_nth (const MeiroLevelType *type, int index)
{
  if (index < MEIRO_N_COMMON_SETTINGS)
    return &meiro_common_settings[index];
  index -= MEIRO_N_COMMON_SETTINGS;
  if (type->colours != NULL && index < MEIRO_N_COLOURS - 1)
    return &type->colours[index];
  index -= type->colours != NULL ? MEIRO_N_COLOURS - 1 : 0;
  return index < type->n_rules ? &type->rules[index] : index == type->n_rules ? &meiro_difficulty_rule : NULL;
}

static char *
explain (const char *group, const char *key, const char *advice)
{
  g_autofree char *shown_key = meiro_string_excerpt (key);
  g_autofree char *shown_group = meiro_string_excerpt (group);

  return g_strdup_printf (_ ("'%s' is not a setting of [%s]. %s"), shown_key, shown_group, advice);
}

char *
meiro_setting_explain_unknown (const char *group, const char *key, const char *const *keys)
{
  g_autofree char *advice =
      keys[0] != NULL ? meiro_string_suggest (key, keys) : g_strdup (_ ("It is kept, but has no effect."));

  return explain (group, key, advice);
}

const MeiroSetting *
meiro_setting_find (const MeiroLevelType *type, const char *group, const char *key, GError **error)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();
  const MeiroSetting *setting;
  const MeiroSetting *elsewhere = NULL;

  for (int i = 0; (setting = meiro_setting_nth (type, i)) != NULL; i++)
    {
      gboolean same_group = g_str_equal (setting->group, group);

      if (g_str_equal (setting->key, key))
        {
          if (same_group)
            return setting;
          elsewhere = setting;
        }
      if (same_group)
        g_ptr_array_add (keys, (gpointer) setting->key);
    }
  g_ptr_array_add (keys, NULL);

  g_autofree char *advice =
      elsewhere != NULL ? g_strdup_printf (_ ("It belongs under [%s]."), elsewhere->group) : NULL;
  g_autofree char *message =
      advice != NULL ? explain (group, key, advice)
                     : meiro_setting_explain_unknown (group, key, (const char *const *) keys->pdata);

  g_set_error_literal (error, MEIRO_ERROR, MEIRO_ERROR_INVALID, message);
  return NULL;
}

static gboolean
parse_number (const MeiroSetting *setting, const char *text, int *value, GError **error)
{
  gint64 number;

  if (!meiro_string_to_number (text, setting->key, setting->min, setting->max, &number, error))
    return FALSE;
  if (number % setting->step != 0)
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("%s goes in steps of %d, so it cannot be %d."),
                       setting->key, setting->step, (int) number);
  *value = (int) number;
  return TRUE;
}

static gboolean
refuse (const MeiroSetting *setting, const char *text, const char *advice, GError **error)
{
  g_autofree char *excerpt = meiro_string_excerpt (text);

  return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("%s cannot be '%s'. %s"), setting->key, excerpt, advice);
}

static gboolean
parse_choice (const MeiroSetting *setting, const char *const *choices, const char *text, int *value,
              GError **error)
{
  for (int i = 0; choices[i] != NULL; i++)
    if (g_ascii_strcasecmp (text, choices[i]) == 0)
      {
        *value = i;
        return TRUE;
      }

  g_autofree char *advice = meiro_string_suggest (text, choices);

  return refuse (setting, text, advice, error);
}

static gboolean
parse_colour (const MeiroSetting *setting, const char *text, int *value, GError **error)
{
  const char *digits = text + (text[0] == '#');
  guint64 colour;

  if (strlen (digits) != 6 || !g_ascii_string_to_unsigned (digits, 16, 0, 0xFFFFFF, &colour, NULL))
    return refuse (setting, text, _ ("Write six hexadecimal digits, such as 4C7DFF."), error);
  *value = (int) colour;
  return TRUE;
}

static gboolean
parse_letters (const MeiroSetting *setting, const char *text, GError **error)
{
  if (text[strspn (text, setting->letters)] == '\0')
    return TRUE;

  g_autofree char *advice = g_strdup_printf (_ ("Use only the letters %s."), setting->letters);

  return refuse (setting, text, advice, error);
}

gboolean
meiro_setting_parse (const MeiroSetting *setting, const char *text, int *value, GError **error)
{
  *value = setting->usual;
  if (text[0] == '\0')
    return TRUE;

  switch (setting->kind)
    {
    case MEIRO_SETTING_NUMBER:
      return parse_number (setting, text, value, error);
    case MEIRO_SETTING_SWITCH:
      /* GKeyFile also spells its booleans 0 and 1. */
      if (g_str_equal (text, "0") || g_str_equal (text, "1"))
        text = switch_words[text[0] - '0'];
      return parse_choice (setting, switch_words, text, value, error);
    case MEIRO_SETTING_CHOICE:
      return parse_choice (setting, setting->choices, text, value, error);
    case MEIRO_SETTING_COLOUR:
      return parse_colour (setting, text, value, error);
    case MEIRO_SETTING_LETTERS:
      return parse_letters (setting, text, error);
    default:
      return setting->check == NULL || setting->check (text, error);
    }
}

char *
meiro_setting_format (const MeiroSetting *setting, int value)
{
  switch (setting->kind)
    {
    case MEIRO_SETTING_NUMBER:
      return g_strdup_printf ("%d", value);
    case MEIRO_SETTING_SWITCH:
      return g_strdup (switch_words[value != 0]);
    case MEIRO_SETTING_CHOICE:
      return g_strdup (setting->choices[value]);
    case MEIRO_SETTING_COLOUR:
      return g_strdup_printf ("%06X", (guint) value);
    default:
      return g_strdup ("");
    }
}
