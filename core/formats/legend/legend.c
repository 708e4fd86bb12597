#include "core/formats/legend/legend.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/level/game-module.h"

#include <glib/gi18n.h>

#define TRANSPARENT_NAME "transparent"

MeiroLegend *
meiro_legend_new (void)
{
  return g_memdup2 (&(MeiroLegend){ g_ptr_array_new_with_free_func (g_free), g_ptr_array_new (),
                                    .doubts = g_ptr_array_new () },
                    sizeof (MeiroLegend));
}

void
meiro_legend_free (MeiroLegend *legend)
{
  g_ptr_array_unref (legend->keys);
  g_ptr_array_unref (legend->cells);
  g_ptr_array_unref (legend->doubts);
  g_free (legend);
}

void
meiro_legend_add (MeiroLegend *legend, const char *key, const char *cell)
{
  g_ptr_array_add (legend->keys, g_strdup (key));
  g_ptr_array_add (legend->cells, (gpointer) cell);
}

void
meiro_legend_doubt (MeiroLegend *legend)
{
  g_ptr_array_add (legend->doubts, legend->keys->pdata[legend->keys->len - 1]);
}

gboolean
meiro_legend_doubts (const MeiroLegend *legend, const char *key)
{
  return g_ptr_array_find_with_equal_func (legend->doubts, key, g_str_equal, NULL);
}

/* Returns the game's own spelling of the name, which is a static string. */
static const char *
find_cell (const char *name, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    for (int cell = 0; cell < (*game)->level_type->n_cells; cell++)
      g_ptr_array_add (names, (gpointer) (*game)->level_type->cells[cell].name);
  g_ptr_array_add (names, MEIRO_SKIP_NAME);
  for (guint i = 0; i < names->len; i++)
    if (g_ascii_strcasecmp (name, names->pdata[i]) == 0)
      return names->pdata[i];

  g_autofree char *excerpt = meiro_string_excerpt (name);
  g_autofree char *advice = meiro_string_suggest (name, (const char *const *) names->pdata);

  g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID, _ ("'%s' in the legend is not a cell. %s"), excerpt,
               advice);
  return NULL;
}

/* Spaces round a key are ignored, unless the key is only spaces. */
static char *
unescape_key (const char *text)
{
  GString *key = g_string_new (NULL);
  gsize kept = 0;

  for (const char *at = text + strspn (text, " "); *at != '\0'; at++)
    {
      gboolean is_escaped = at[0] == '\\' && at[1] != '\0';

      at += is_escaped;
      g_string_append_c (key, *at);
      if (is_escaped || *at != ' ')
        kept = key->len;
    }
  return g_string_free (kept > 0 ? g_string_truncate (key, kept) : g_string_assign (key, " "), FALSE);
}

static gboolean
parse_entry (MeiroLegend *legend, char *entry, GError **error)
{
  g_autofree char *excerpt = meiro_string_excerpt (entry);
  char *equals = strrchr (entry, '=');
  guint earlier;

  if (equals == NULL && g_str_equal (g_strstrip (entry), "guess"))
    return legend->guesses = TRUE;
  if (equals == NULL || equals == entry)
    return meiro_fail (
        error, MEIRO_ERROR_INVALID,
        _ ("'%s' in the legend is not KEY=CELL or 'guess'. Put a backslash before a comma that is a key."),
        excerpt);
  *equals = '\0';

  g_autofree char *key = unescape_key (entry);
  const char *cell = find_cell (g_strstrip (equals + 1), error);

  if (cell == NULL)
    return FALSE;
  if (g_str_equal (g_strstrip (entry), "*"))
    legend->rest = cell;
  else if (!g_ptr_array_find_with_equal_func (legend->keys, key, g_str_equal, &earlier))
    meiro_legend_add (legend, key, cell);
  else if (legend->cells->pdata[earlier] != cell)
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("'%s' in the legend gives its key a second cell."),
                       excerpt);
  return TRUE;
}

MeiroLegend *
meiro_legend_parse (const char *text, GError **error)
{
  g_autoptr (MeiroLegend) legend = meiro_legend_new ();
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  const char *start = valid;

  do
    {
      const char *end = start;

      while (*end != '\0' && *end != ',')
        end += end[0] == '\\' && end[1] != '\0' ? 2 : 1;

      g_autofree char *entry = g_strndup (start, end - start);

      if (!parse_entry (legend, entry, error))
        return NULL;
      start = end + (*end == ',');
    }
  while (*start != '\0');
  return g_steal_pointer (&legend);
}

char *
meiro_legend_to_text (const MeiroLegend *legend)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < legend->keys->len; i++)
    {
      if (i > 0)
        g_string_append_c (text, ',');
      for (const char *at = legend->keys->pdata[i]; *at != '\0'; at++)
        g_string_append_printf (text, "%s%c", strchr ("\\,=* ", *at) != NULL ? "\\" : "", *at);
      g_string_append_printf (text, "=%s", (const char *) legend->cells->pdata[i]);
    }
  if (legend->rest != NULL)
    g_string_append_printf (text, "%s*=%s", text->len > 0 ? "," : "", legend->rest);
  if (legend->guesses)
    g_string_append (text, text->len > 0 ? ",guess" : "guess");
  return g_string_free (text, FALSE);
}

static gboolean
has_cell (const MeiroLevelType *type, const char *name)
{
  return name == NULL || g_str_equal (name, MEIRO_SKIP_NAME)
         || meiro_cell_named (type, name) != MEIRO_NO_CELL;
}

const MeiroLevelType *
meiro_legend_find_type (const MeiroLegend *legend)
{
  for (const MeiroGameModule *const *game = meiro_games; legend != NULL && *game != NULL; game++)
    {
      gboolean has_all = has_cell ((*game)->level_type, legend->rest);

      for (guint i = 0; i < legend->cells->len; i++)
        has_all &= has_cell ((*game)->level_type, legend->cells->pdata[i]);
      if (has_all)
        return (*game)->level_type;
    }
  return meiro_game_default ()->level_type;
}

const char *
meiro_legend_key_for (const MeiroLegend *legend, const char *cell)
{
  guint i;

  return g_ptr_array_find_with_equal_func (legend->cells, cell, g_str_equal, &i) ? legend->keys->pdata[i]
                                                                                 : NULL;
}

gboolean
meiro_legend_parse_colour (const char *key, guint32 *colour)
{
  const char *digits = key + (key[0] == '#');
  guint64 value = MEIRO_TRANSPARENT;

  if (g_ascii_strcasecmp (key, TRANSPARENT_NAME) != 0
      && (strlen (digits) != 6 || !g_ascii_string_to_unsigned (digits, 16, 0, 0xFFFFFF, &value, NULL)))
    return FALSE;
  *colour = value;
  return TRUE;
}

gboolean
meiro_legend_require_colour (const char *key, guint32 *colour, GError **error)
{
  g_autofree char *excerpt = meiro_string_excerpt (key);

  return meiro_legend_parse_colour (key, colour)
         || meiro_fail (error, MEIRO_ERROR_INVALID, _ ("'%s' in the legend is not a colour such as 0000FF."),
                        excerpt);
}

char *
meiro_legend_format_colour (guint32 colour)
{
  return colour == MEIRO_TRANSPARENT ? g_strdup (TRANSPARENT_NAME) : g_strdup_printf ("%06X", colour);
}
