#include "core/engine/gene.h"

#include "core/base/error.h"
#include "core/base/words.h"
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
parse_amount (const char *word, MeiroGene *gene, GError **error)
{
  if (gene->operation != MEIRO_TWIST_MULTIPLY)
    return meiro_words_to_int (word, _ ("The twist's amount"), -MEIRO_MOST_TWIST_AMOUNT,
                               MEIRO_MOST_TWIST_AMOUNT, &gene->amount, error);

  char *end;
  double percent = 100 * g_ascii_strtod (word, &end);

  if (*end != '\0' || !(percent >= 0 && percent <= MEIRO_MOST_TWIST_AMOUNT))
    return meiro_fail (error, MEIRO_ERROR_INVALID,
                       _ ("The twist's factor must be from 0 to %d, such as 0.25."),
                       MEIRO_MOST_TWIST_AMOUNT / 100);
  gene->amount = (gint32) lround (percent);
  return TRUE;
}

gboolean
meiro_gene_parse (const MeiroDial *dials, const char *text, MeiroGene *gene, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) words = g_new0 (char *, N_WORDS + 2);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  text = valid;
  for (int i = 0; i <= N_WORDS; i++)
    words[i] = meiro_words_take (&text);

  for (const MeiroDial *dial = dials; dial->name != NULL; dial++)
    g_ptr_array_add (names, (gpointer) dial->name);
  if (g_strv_length (words) != N_WORDS)
    return meiro_fail (error, MEIRO_ERROR_INVALID,
                       _ ("A twist is five words, such as '%s multiply 0.5 held 60'."), dials[0].name);
  return parse_choice (words[0], (const char *const *) names->pdata, &gene->dial, error)
         && parse_choice (words[1], operations, &gene->operation, error)
         && parse_amount (words[2], gene, error) && parse_choice (words[3], triggers, &gene->trigger, error)
         && meiro_words_to_int (words[4], _ ("The twist's cost"), 0,
                                gene->trigger == MEIRO_TRIGGER_PRESS ? 100 : MEIRO_MOST_TWIST_COST,
                                &gene->cost, error);
}

static char *
spell_amount (MeiroGene gene)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (digits, sizeof digits, "%g",
                                    gene.amount / (gene.operation == MEIRO_TWIST_MULTIPLY ? 100.0 : 1.0)));
}

char *
meiro_gene_to_text (const MeiroDial *dials, MeiroGene gene)
{
  g_autofree char *amount = spell_amount (gene);

  return g_strdup_printf ("%s %s %s %s %d", dials[gene.dial].name, operations[gene.operation], amount,
                          triggers[gene.trigger], gene.cost);
}

static char *
describe_change (const MeiroDial *dial, MeiroGene gene)
{
  g_autofree char *factor = spell_amount (gene);

  /* Translators: the first %s is a quantity, such as "your speed". Each of these goes inside a sentence. */
  if (gene.operation != MEIRO_TWIST_ADD && gene.amount == 0 && dial->min == 0)
    return g_strdup_printf (_ ("%s is gone"), _ (dial->label));
  if (gene.operation == MEIRO_TWIST_MULTIPLY)
    return g_strdup_printf (_ ("%s is multiplied by %s"), _ (dial->label), factor);
  if (gene.operation == MEIRO_TWIST_SET)
    return g_strdup_printf (_ ("%s becomes %d%%"), _ (dial->label),
                            CLAMP (gene.amount, dial->min, dial->max));
  return g_strdup_printf (gene.amount < 0 ? _ ("%s falls by %d%%") : _ ("%s rises by %d%%"), _ (dial->label),
                          ABS (gene.amount));
}

char *
meiro_gene_describe (const MeiroDial *dials, MeiroGene gene)
{
  static const char *const sentences[MEIRO_N_TRIGGERS] = {
    N_ ("With each press, %s for a moment, at %d%% of your energy."),
    N_ ("While you hold the button, %s, at %d%% of your energy a second."),
    N_ ("From one press to the next, %s, at %d%% of your energy a second."),
    N_ ("On every tick that you hold the button, %s, at %d%% of your energy a second."),
  };
  g_autofree char *change = describe_change (&dials[gene.dial], gene);

  return g_strdup_printf (_ (sentences[gene.trigger]), change, gene.cost);
}

static const MeiroSetting *
setting_of (const MeiroLevel *level)
{
  return meiro_setting_find (level->type, MEIRO_GROUP_RULES, MEIRO_TWIST_KEY, NULL);
}

gboolean
meiro_gene_of_level (const MeiroLevel *level, const MeiroDial *dials, MeiroGene *gene)
{
  g_autofree char *text = meiro_settings_get_text (level, setting_of (level));

  return text[0] != '\0' && meiro_gene_parse (dials, text, gene, NULL);
}

void
meiro_gene_store (MeiroLevel *level, const MeiroDial *dials, MeiroGene gene)
{
  g_autofree char *text = meiro_gene_to_text (dials, gene);

  meiro_settings_set_text (level, setting_of (level), text);
}
