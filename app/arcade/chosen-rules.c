#include "app/arcade/chosen-rules.h"

#include "core/level/findings.h"

#define KEY "chosen-rules"

static const MeiroLevel *
first_level (const MeiroPack *pack)
{
  return pack->levels->pdata[0];
}

/* A number, such as a board's width, is one level's own, and would not fit the others of a pack. */
const MeiroSetting *
meiro_rule_next_offered (const MeiroSetting *previous, const MeiroPack *pack)
{
  const MeiroLevelType *type = first_level (pack)->type;

  for (const MeiroSetting *rule = previous != NULL ? previous + 1 : type->rules;
       rule < type->rules + type->n_rules; rule++)
    if (rule->is_offered && (pack->levels->len == 1 || rule->kind != MEIRO_SETTING_NUMBER))
      return rule;
  return NULL;
}

static char *
name_choice (const MeiroPack *pack, const MeiroSetting *rule)
{
  g_autofree char *table = pack->path != NULL ? meiro_pack_identify (pack) : NULL;

  return g_strconcat (table ?: first_level (pack)->type->name, "/", rule->key, NULL);
}

MeiroLevel *
meiro_chosen_rules_recall (GSettings *preferences, const MeiroPack *pack)
{
  g_autoptr (GVariant) all = g_settings_get_value (preferences, KEY);
  MeiroLevel *choices = meiro_level_copy (first_level (pack));

  for (const MeiroSetting *rule = NULL; (rule = meiro_rule_next_offered (rule, pack)) != NULL;)
    {
      g_autofree char *name = name_choice (pack, rule);
      const char *text;
      int value;

      if (g_variant_lookup (all, name, "&s", &text) && meiro_setting_parse (rule, text, &value, NULL))
        meiro_settings_set (choices, rule, value);
    }
  return choices;
}

void
meiro_chosen_rules_remember (GSettings *preferences, const MeiroPack *pack, const MeiroLevel *choices,
                             const MeiroSetting *rule)
{
  if (rule->kind == MEIRO_SETTING_NUMBER)
    return;

  g_autoptr (GVariant) all = g_settings_get_value (preferences, KEY);
  g_autofree char *name = name_choice (pack, rule);
  g_autofree char *text = meiro_setting_format (rule, meiro_settings_get (choices, rule));
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{ss}"));
  GVariantIter iter;

  g_variant_iter_init (&iter, all);
  for (const char *other, *value; g_variant_iter_next (&iter, "{&s&s}", &other, &value);)
    if (!g_str_equal (other, name))
      g_variant_builder_add (&builder, "{ss}", other, value);
  g_variant_builder_add (&builder, "{ss}", name, text);
  g_settings_set_value (preferences, KEY, g_variant_builder_end (&builder));
}

static gboolean
differs (const MeiroPack *pack, const MeiroLevel *choices, const MeiroSetting *rule)
{
  return meiro_settings_get (choices, rule) != meiro_settings_get (first_level (pack), rule);
}

gboolean
meiro_chosen_rules_reshape (const MeiroPack *pack, const MeiroLevel *choices)
{
  for (const MeiroSetting *rule = NULL; (rule = meiro_rule_next_offered (rule, pack)) != NULL;)
    if (rule->kind == MEIRO_SETTING_NUMBER && differs (pack, choices, rule))
      return TRUE;
  return FALSE;
}

/* Only the rules that differ from the first level's, so that other levels keep their own. */
MeiroPack *
meiro_chosen_rules_apply (const MeiroPack *pack, const MeiroLevel *choices)
{
  MeiroPack *copy = meiro_pack_copy (pack);

  for (const MeiroSetting *rule = NULL; (rule = meiro_rule_next_offered (rule, pack)) != NULL;)
    {
      g_autofree char *text = differs (pack, choices, rule)
                                  ? meiro_setting_format (rule, meiro_settings_get (choices, rule))
                                  : NULL;

      for (guint i = 0; text != NULL && i < copy->levels->len; i++)
        meiro_settings_set_text (copy->levels->pdata[i], rule, text);
    }
  if (meiro_chosen_rules_reshape (pack, choices))
    {
      g_free (copy->title);
      copy->title = choices->type->summarise (choices);
      meiro_settings_set_text (copy->levels->pdata[0], &meiro_common_settings[MEIRO_TITLE], copy->title);
    }
  return copy;
}

char *
meiro_chosen_rules_find_problem (const MeiroPack *pack, const MeiroLevel *choices)
{
  g_autoptr (GPtrArray) findings =
      meiro_chosen_rules_reshape (pack, choices) ? meiro_findings_check_unplayed (choices) : NULL;

  for (guint i = 0; findings != NULL && i < findings->len; i++)
    if (((MeiroFinding *) findings->pdata[i])->severity != MEIRO_SEVERITY_HINT)
      return g_strdup (((MeiroFinding *) findings->pdata[i])->message);
  return NULL;
}
