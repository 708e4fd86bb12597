#include "core/engine/twist-spec.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_WORDS 5

static const char *const operations[MEIRO_N_OPERATIONS + 1] = { "add", "multiply", "set" };
static const char *const triggers[MEIRO_N_TRIGGERS + 1] = { "press", "held", "toggle", "tick" };

static gboolean
parse_choice (const char *word, const char *const *choices, gint32 *index, GError **error)
{
  return meiro_setting_parse (&(MeiroSetting){ .key = _ ("That word of the twist"),
                                               .kind = MEIRO_SETTING_CHOICE,
                                               .choices = choices },
                              word, index, error);
}

static gboolean
parse_amount (const char *word, MeiroTwistSpec *spec, GError **error)
{
  if (spec->operation != MEIRO_TWIST_MULTIPLY)
    return meiro_string_to_int (word, _ ("The twist's amount"), -MEIRO_MAX_TWIST_AMOUNT,
                                MEIRO_MAX_TWIST_AMOUNT, &spec->amount, error);

  char *end;
  double percent = 100 * g_ascii_strtod (word, &end);

  if (*end != '\0' || !(percent >= 0 && percent <= MEIRO_MAX_TWIST_AMOUNT))
    return meiro_fail (error, MEIRO_ERROR_INVALID,
                       _ ("The twist's factor must be from 0 to %d, such as 0.25."),
                       MEIRO_MAX_TWIST_AMOUNT / 100);
  spec->amount = (gint32) lround (percent);
  return TRUE;
}

static int
find_highest_cost (MeiroTrigger trigger)
{
  return trigger == MEIRO_TRIGGER_PRESS ? 100 : MEIRO_MAX_TWIST_COST;
}

MeiroTwistSpec
meiro_twist_spec_clamp (MeiroTwistSpec spec)
{
  spec.amount = CLAMP (spec.amount, spec.operation == MEIRO_TWIST_MULTIPLY ? 0 : -MEIRO_MAX_TWIST_AMOUNT,
                       MEIRO_MAX_TWIST_AMOUNT);
  spec.cost = CLAMP (spec.cost, 0, find_highest_cost (spec.trigger));
  return spec;
}

gboolean
meiro_twist_spec_parse (const MeiroDial *dials, const char *text, MeiroTwistSpec *spec, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) words = g_new0 (char *, N_WORDS + 2);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  text = valid;
  for (int i = 0; i <= N_WORDS; i++)
    words[i] = meiro_string_take_word (&text);

  for (const MeiroDial *dial = dials; dial->name != NULL; dial++)
    g_ptr_array_add (names, (gpointer) dial->name);
  if (g_strv_length (words) != N_WORDS)
    return meiro_fail (error, MEIRO_ERROR_INVALID,
                       _ ("A twist is five words, such as '%s multiply 0.5 held 60'."), dials[0].name);
  return parse_choice (words[0], (const char *const *) names->pdata, &spec->dial, error)
         && parse_choice (words[1], operations, &spec->operation, error)
         && parse_amount (words[2], spec, error) && parse_choice (words[3], triggers, &spec->trigger, error)
         && meiro_string_to_int (words[4], _ ("The twist's cost"), 0, find_highest_cost (spec->trigger),
                                 &spec->cost, error);
}

static char *
format_amount (MeiroTwistSpec spec)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (digits, sizeof digits, "%g",
                                    spec.amount / (spec.operation == MEIRO_TWIST_MULTIPLY ? 100.0 : 1.0)));
}

char *
meiro_twist_spec_to_text (const MeiroDial *dials, MeiroTwistSpec spec)
{
  g_autofree char *amount = format_amount (spec);

  return g_strdup_printf ("%s %s %s %s %d", dials[spec.dial].name, operations[spec.operation], amount,
                          triggers[spec.trigger], spec.cost);
}

static char *
describe_change (const MeiroDial *dial, MeiroTwistSpec spec)
{
  g_autofree char *factor = format_amount (spec);

  /* Translators: the first %s is a quantity, such as "your speed". Each of these goes inside a sentence. */
  if (spec.operation != MEIRO_TWIST_ADD && spec.amount == 0 && dial->min == 0)
    return g_strdup_printf (_ ("%s is gone"), _ (dial->label));
  if (spec.operation == MEIRO_TWIST_MULTIPLY)
    return g_strdup_printf (_ ("%s is multiplied by %s"), _ (dial->label), factor);
  if (spec.operation == MEIRO_TWIST_SET)
    return g_strdup_printf (_ ("%s becomes %d%%"), _ (dial->label),
                            CLAMP (spec.amount, dial->min, dial->max));
  return g_strdup_printf (spec.amount < 0 ? _ ("%s falls by %d%%") : _ ("%s rises by %d%%"), _ (dial->label),
                          ABS (spec.amount));
}

char *
meiro_twist_spec_describe (const MeiroDial *dials, MeiroTwistSpec spec)
{
  static const char *const sentences[MEIRO_N_TRIGGERS] = {
    N_ ("With each press, %s for a moment, at %d%% of your energy."),
    N_ ("While you hold the button, %s, at %d%% of your energy a second."),
    N_ ("From one press to the next, %s, at %d%% of your energy a second."),
    N_ ("On every tick that you hold the button, %s, at %d%% of your energy a second."),
  };
  g_autofree char *change = describe_change (&dials[spec.dial], spec);

  return g_strdup_printf (_ (sentences[spec.trigger]), change, spec.cost);
}

static const MeiroSetting *
setting_of (const MeiroLevel *level)
{
  return meiro_setting_find (level->type, MEIRO_GROUP_RULES, MEIRO_TWIST_KEY, NULL);
}

gboolean
meiro_twist_spec_of_level (const MeiroLevel *level, const MeiroDial *dials, MeiroTwistSpec *spec)
{
  g_autofree char *text = meiro_settings_get_text (level, setting_of (level));

  return text[0] != '\0' && meiro_twist_spec_parse (dials, text, spec, NULL);
}

void
meiro_twist_spec_store (MeiroLevel *level, const MeiroDial *dials, MeiroTwistSpec spec)
{
  g_autofree char *text = meiro_twist_spec_to_text (dials, spec);

  meiro_settings_set_text (level, setting_of (level), text);
}
