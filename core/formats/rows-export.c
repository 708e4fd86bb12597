#include "core/formats/rows-export.h"

#include "core/formats/export-reduction.h"
#include "core/formats/legend/imported-legend.h"

/* A constant or an expression of them. Nothing that could end the array or call a function goes in unquoted.
 */
#define BARE_VALUE "^-?\\w(?:[\\w.:|+]| ?[|+] ?|\\[\\d+\\])*+$"

/* What all of a level's keys have in common. */
typedef struct
{
  gboolean are_bare, are_quoted, are_characters;
} Keys;

typedef struct
{
  const char *open, *close; /* Round a row, and round them all. */
  const char *separator;
  void (*append_key) (GString *text, const char *key, Keys keys);
} Notation;

static gboolean
is_number (const char *key)
{
  return g_regex_match_simple ("^(-?\\d++|(0x|\\$)[[:xdigit:]]++)$", key, G_REGEX_RAW, 0);
}

/* A table's 08 would be octal in C, and an assembler's $1F is no number there. */
static char *
respell_number (const char *key)
{
  while (key[0] == '0' && g_ascii_isdigit (key[1]))
    key++;
  return key[0] == '$' ? g_strconcat ("0x", key + 1, NULL) : g_strdup (key);
}

static void
append_field (GString *text, const char *key, Keys keys)
{
  g_autoptr (GString) doubled = g_string_new (key);

  g_string_replace (doubled, "\"", "\"\"", 0);
  g_string_append_printf (text, strpbrk (key, " ,;\t\"\n") != NULL ? "\"%s\"" : "%s", doubled->str);
}

static void
append_quoted (GString *text, const char *key, char quote)
{
  g_string_append_c (text, quote);
  for (; *key != '\0'; key++)
    if (*key == quote || *key == '\\')
      g_string_append_printf (text, "\\%c", *key);
    else if ((guchar) *key < ' ')
      g_string_append_printf (text, "\\u%04x", *key);
    else
      g_string_append_c (text, *key);
  g_string_append_c (text, quote);
}

static void
append_value (GString *text, const char *key, Keys keys)
{
  if (keys.are_bare
      || (keys.are_quoted && g_strv_contains ((const char *[]){ "null", "None", "nil", NULL }, key)))
    g_string_append (text, key);
  else
    append_quoted (text, key, '"');
}

/* C has characters, and a word from a table is most likely the name of a constant. */
static void
append_c_value (GString *text, const char *key, Keys keys)
{
  keys.are_bare |= !keys.are_quoted && !keys.are_characters && key[0] != '\0'
                   && key[strspn (key, G_CSET_A_2_Z G_CSET_DIGITS "_")] == '\0';
  if (keys.are_characters && !keys.are_bare)
    append_quoted (text, key, '\'');
  else
    append_value (text, key, keys);
}

/* Keys that came with the level go back as they came. */
static Keys
survey_keys (const MeiroLevel *original, const GPtrArray *used)
{
  g_autoptr (MeiroLegend) imported = meiro_imported_legend_read (original);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  MeiroQuoting quoting = meiro_imported_legend_get_quoting (original);
  gboolean are_numbers = TRUE;
  Keys keys = { quoting == MEIRO_QUOTING_BARE, quoting == MEIRO_QUOTING_QUOTED, TRUE };

  for (guint i = 0; i < used->len; i++)
    {
      const char *key = used->pdata[i];

      if (!g_hash_table_add (seen, (char *) key))
        continue;

      gboolean is_own =
          imported != NULL && g_ptr_array_find_with_equal_func (imported->keys, key, g_str_equal, NULL);

      are_numbers &= is_number (key);
      keys.are_bare &= (is_own || is_number (key)) && g_regex_match_simple (BARE_VALUE, key, 0, 0);
      keys.are_quoted &= is_own;
      keys.are_characters &= strlen (key) == 1;
    }
  keys.are_bare |= are_numbers && !keys.are_quoted;
  return keys;
}

static MeiroLegend *
choose_legend (const MeiroLevel *level)
{
  g_autoptr (MeiroLegend) imported = meiro_imported_legend_read (level);

  if (imported != NULL && !meiro_legend_is_of_colours (imported))
    return g_steal_pointer (&imported);

  MeiroLegend *numbers = meiro_legend_new ();

  for (int cell = 0; cell < level->type->n_cells; cell++)
    {
      g_autofree char *number = g_strdup_printf ("%d", cell);

      meiro_legend_add (numbers, number, level->type->cells[cell].name);
    }
  return numbers;
}

static GString *
write_rows (const GPtrArray *keys, const MeiroLevel *original, const Notation *notation)
{
  guint width = original->width;
  gboolean is_array = notation->open[0] != '\0';
  Keys common = survey_keys (original, keys);
  gboolean respells =
      is_array && common.are_bare && meiro_imported_legend_get_quoting (original) != MEIRO_QUOTING_BARE;
  GString *text = g_string_new (notation->open);

  for (guint i = 0; i < keys->len; i++)
    {
      g_autofree char *number = respells ? respell_number (keys->pdata[i]) : NULL;

      if (i % width == 0)
        g_string_append_printf (text, "%s%s", is_array && i > 0 ? " " : "", notation->open);
      notation->append_key (text, number ?: keys->pdata[i], common);
      if ((i + 1) % width != 0)
        g_string_append (text, notation->separator);
      else
        g_string_append_printf (text, "%s%s\n", notation->close,
                                !is_array           ? ""
                                : i + 1 < keys->len ? ","
                                                    : notation->close);
    }
  return text;
}

static gboolean
export_rows (MeiroExport *export, const Notation *notation, GError **error)
{
  g_autoptr (MeiroLevel) original = meiro_level_copy (export->level);
  g_autoptr (MeiroLegend) chosen = export->legend == NULL ? choose_legend (original) : NULL;
  const char *kinds[G_MAXUINT8 + 1] = { 0 };

  meiro_export_drop_settings (export);
  export->keeps_starts = chosen != NULL;
  if (!meiro_export_reduce (export, export->legend ?: chosen, "*", kinds, error))
    return FALSE;

  g_autoptr (GPtrArray) keys = meiro_imported_legend_list_keys (original, export->level, kinds);

  export->bytes = g_string_free_to_bytes (write_rows (keys, original, notation));
  return TRUE;
}

gboolean
meiro_csv_export (MeiroExport *export, GError **error)
{
  return export_rows (export, &(Notation){ "", "", ",", append_field }, error);
}

gboolean
meiro_array_export (MeiroExport *export, GError **error)
{
  return export_rows (export, &(Notation){ "[", "]", ", ", append_value }, error);
}

gboolean
meiro_c_array_export (MeiroExport *export, GError **error)
{
  return export_rows (export, &(Notation){ "{", "}", ", ", append_c_value }, error);
}
