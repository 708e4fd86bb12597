#include "core/formats/rows-export.h"

#include "core/formats/export-reduction.h"
#include "core/formats/legend/imported-legend.h"

typedef struct
{
  const char *open, *close; /* Round a row, and round them all. */
  const char *separator;
  void (*append_key) (GString *text, const char *key, gboolean are_numbers, gboolean are_characters);
} Notation;

static gboolean
is_number (const char *key)
{
  const char *digits = key + (key[0] == '-');

  /* A leading zero would make it octal in C, and is no JSON. */
  return digits[0] != '\0' && digits[strspn (digits, "0123456789")] == '\0'
         && (digits[0] != '0' || digits[1] == '\0');
}

static void
append_field (GString *text, const char *key, gboolean are_numbers, gboolean are_characters)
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
append_value (GString *text, const char *key, gboolean are_numbers, gboolean are_characters)
{
  if (are_numbers)
    g_string_append (text, key);
  else
    append_quoted (text, key, '"');
}

/* C has characters, and a word there is most likely the name of a constant. */
static void
append_c_value (GString *text, const char *key, gboolean are_numbers, gboolean are_characters)
{
  if (are_characters && !are_numbers)
    append_quoted (text, key, '\'');
  else
    append_value (
        text, key,
        are_numbers || (key[0] != '\0' && key[strspn (key, G_CSET_A_2_Z G_CSET_DIGITS "_")] == '\0'), FALSE);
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
write_rows (const GPtrArray *keys, guint width, const Notation *notation)
{
  gboolean is_array = notation->open[0] != '\0';
  gboolean are_numbers = TRUE;
  gboolean are_characters = TRUE;
  GString *text = g_string_new (notation->open);

  for (guint i = 0; i < keys->len; i++)
    {
      are_numbers &= is_number (keys->pdata[i]);
      are_characters &= strlen (keys->pdata[i]) == 1;
    }
  for (guint i = 0; i < keys->len; i++)
    {
      if (i % width == 0)
        g_string_append_printf (text, "%s%s", is_array && i > 0 ? " " : "", notation->open);
      notation->append_key (text, keys->pdata[i], are_numbers, are_characters);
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

  export->bytes = g_string_free_to_bytes (write_rows (keys, original->width, notation));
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
