#include "core/level/findings.h"

#include "core/base/error.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

static void
finding_free (gpointer data)
{
  MeiroFinding *finding = data;

  g_free (finding->message);
  g_array_unref (finding->cells);
  g_array_unref (finding->fix.cells);
  g_byte_array_unref (finding->fix.kinds);
  g_free (finding->fix.group);
  g_free (finding->fix.key);
  g_clear_pointer (&finding->fix.settings, g_key_file_unref);
  g_free (finding);
}

static int
compare_reading_order (gconstpointer a, gconstpointer b)
{
  const MeiroPoint *first = a;
  const MeiroPoint *second = b;

  return first->y != second->y ? first->y - second->y : first->x - second->x;
}

MeiroFinding *
meiro_findings_add (GPtrArray *findings, MeiroSeverity severity, const char *code, const GArray *cells,
                    const char *format, ...)
{
  MeiroFinding *finding = g_new0 (MeiroFinding, 1);
  va_list arguments;

  finding->severity = severity;
  finding->code = code;
  finding->cells = cells != NULL ? g_array_copy ((GArray *) cells) : meiro_points_new ();
  g_array_sort (finding->cells, compare_reading_order);
  finding->fix = (MeiroFix){ .cells = meiro_points_new (), .kinds = g_byte_array_new () };

  va_start (arguments, format);
  finding->message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_ptr_array_add (findings, finding);
  return finding;
}

void
meiro_findings_add_unknown_keys (GPtrArray *findings, MeiroSeverity severity, const MeiroLevel *level,
                                 const char *group, const char *const *keys)
{
  g_auto (GStrv) found = g_key_file_get_keys (level->settings, group, NULL, NULL);
  const char *code = severity == MEIRO_SEVERITY_ERROR ? "bad-setting" : "unknown-setting";

  for (char **key = found; key != NULL && *key != NULL; key++)
    if (!g_strv_contains (keys, *key))
      {
        g_autofree char *message = meiro_setting_explain_unknown (group, *key, keys);

        meiro_finding_offer_unset (meiro_findings_add (findings, severity, code, NULL, "%s", message),
                                   _ ("Remove"), group, *key);
      }
}

void
meiro_finding_offer_paint (MeiroFinding *finding, const char *label, MeiroPoint cell, MeiroCell kind)
{
  finding->fix.label = label;
  meiro_points_add (finding->fix.cells, cell);
  g_byte_array_append (finding->fix.kinds, &kind, 1);
}

void
meiro_finding_offer_unset (MeiroFinding *finding, const char *label, const char *group, const char *key)
{
  finding->fix.label = label;
  finding->fix.group = g_strdup (group);
  finding->fix.key = g_strdup (key);
}

void
meiro_finding_offer_settings (MeiroFinding *finding, const char *label, const MeiroLevel *fixed)
{
  finding->fix.label = label;
  finding->fix.settings = g_key_file_ref (fixed->settings);
}

void
meiro_finding_apply_fix (const MeiroFinding *finding, MeiroLevel *level)
{
  const MeiroFix *fix = &finding->fix;
  g_autoptr (MeiroLevel) before = meiro_level_copy (level);

  for (guint i = 0; i < fix->cells->len; i++)
    meiro_level_set (level, meiro_points_get (fix->cells, i), fix->kinds->data[i]);
  meiro_level_follow_edit (level, before, NULL, NULL);
  if (fix->key != NULL)
    meiro_settings_unset (meiro_settings_edit (level), fix->group, fix->key);
  else if (fix->group != NULL)
    g_key_file_remove_group (meiro_settings_edit (level), fix->group, NULL);
  else if (fix->settings != NULL)
    meiro_settings_share (level, fix->settings, level->comments);
}

static void
check_setting (const MeiroLevel *level, const char *group, const char *key, GPtrArray *findings)
{
  g_autoptr (GError) error = NULL;
  /* "title[ja]" is a translation of the title. */
  g_autofree char *untranslated = g_strndup (key, strcspn (key, "["));
  const MeiroSetting *setting = meiro_setting_find (level->type, group, untranslated, &error);
  int value;

  if (setting == NULL)
    {
      meiro_finding_offer_unset (meiro_findings_add (findings, MEIRO_SEVERITY_WARNING, "unknown-setting",
                                                     NULL, "%s", error->message),
                                 _ ("Remove"), group, key);
      return;
    }

  g_autofree char *text = meiro_settings_get_text (level, setting);

  if (!meiro_setting_parse (setting, text, &value, &error))
    meiro_finding_offer_unset (
        meiro_findings_add (findings, MEIRO_SEVERITY_ERROR, "bad-setting", NULL, "%s", error->message),
        _ ("Reset"), group, setting->key);
}

static gboolean
is_owned (const MeiroLevelType *type, const char *group)
{
  for (int i = 0; i < MEIRO_MAX_OWN_GROUPS && type->own_groups[i] != NULL; i++)
    if (type->own_groups[i]->owns (type, group))
      return TRUE;
  return FALSE;
}

static void
check_settings (const MeiroLevel *level, GPtrArray *findings)
{
  g_auto (GStrv) groups = g_key_file_get_groups (level->settings, NULL);

  for (char **group = groups; *group != NULL; group++)
    {
      if (is_owned (level->type, *group) || g_str_equal (*group, MEIRO_GROUP_IMPORTED))
        continue;

      g_auto (GStrv) keys = g_key_file_get_keys (level->settings, *group, NULL, NULL);

      for (char **key = keys; *key != NULL; key++)
        check_setting (level, *group, *key, findings);
    }
}

static int
compare_severity (gconstpointer a, gconstpointer b)
{
  return (int) (*(MeiroFinding *const *) a)->severity - (int) (*(MeiroFinding *const *) b)->severity;
}

GPtrArray *
meiro_findings_check_unplayed (const MeiroLevel *level)
{
  GPtrArray *findings = g_ptr_array_new_with_free_func (finding_free);

  level->type->check (level, findings);
  check_settings (level, findings);
  for (int i = 0; i < MEIRO_MAX_OWN_GROUPS && level->type->own_groups[i] != NULL; i++)
    level->type->own_groups[i]->check (level, findings);
  g_ptr_array_sort (findings, compare_severity);
  return findings;
}

GPtrArray *
meiro_findings_check (const MeiroLevel *level)
{
  GPtrArray *findings = meiro_findings_check_unplayed (level);

  if (level->type->check_by_playing != NULL && meiro_findings_count (findings, MEIRO_SEVERITY_ERROR) == 0)
    level->type->check_by_playing (level, findings);
  g_ptr_array_sort (findings, compare_severity);
  return findings;
}

guint
meiro_findings_count (const GPtrArray *findings, MeiroSeverity severity)
{
  guint count = 0;

  for (guint i = 0; i < findings->len; i++)
    count += ((const MeiroFinding *) findings->pdata[i])->severity == severity;
  return count;
}

gboolean
meiro_findings_require_playable (const MeiroLevel *level, GError **error)
{
  g_autoptr (GPtrArray) findings = meiro_findings_check_unplayed (level);
  guint n_errors = meiro_findings_count (findings, MEIRO_SEVERITY_ERROR);

  if (n_errors == 0)
    return TRUE;

  g_autoptr (GString) message = g_string_new (_ ("This level cannot be played."));

  for (guint i = 0; i < n_errors; i++)
    {
      const MeiroFinding *finding = findings->pdata[i];

      g_string_append_printf (message, "\n%s [%s]", finding->message, finding->code);
    }
  return meiro_fail (error, MEIRO_ERROR_UNPLAYABLE, "%s", message->str);
}
