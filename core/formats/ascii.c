#include "core/formats/ascii.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/formats/file.h"
#include "core/formats/legend/import.h"
#include "core/formats/reduce.h"
#include "core/formats/text.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

#define GROUP_LINE "^\\[[A-Za-z][\\w -]+\\]$"
#define SIZE_LINE "^\\s*\\d{1,3}[ \\t,x×]+\\d{1,3}\\s*$"
#define NUMBER "\"?-?\\d[\\d.E+]*\"?"
#define TABLE_ROW "^ *" NUMBER " *([,;\\t]) *" NUMBER " *\\1 *" NUMBER

/* No row of a level is longer, whatever its separators and however wide its characters. */
#define LONGEST_ROW (MEIRO_MAX_SIDE * 16L)

static gboolean
is_spaces (const char *text)
{
  while (g_unichar_type (g_utf8_get_char (text)) == G_UNICODE_SPACE_SEPARATOR)
    text = g_utf8_next_char (text);
  return *text == '\0';
}

static gboolean
are_as_long (const char *a, const char *b)
{
  return g_utf8_strlen (a, -1) == g_utf8_strlen (b, -1);
}

/* A title is set off by a blank line, or is unlike the rows in its length and half of its characters. */
static gboolean
starts_with_title (const MeiroLines *grid)
{
  const char *line = grid->text[grid->first];
  gboolean has_letter = FALSE;
  int strangers_ahead = 0;

  if (grid->end - grid->first < 2 || strlen (line) > MEIRO_MAX_SIDE)
    return FALSE;
  for (const char *at = line; *at != '\0'; at = g_utf8_next_char (at))
    {
      gboolean is_cell = FALSE;

      for (guint i = grid->first + 1; i < MIN (grid->end, MEIRO_MAX_SIDE) && !is_cell; i++)
        is_cell = g_utf8_strchr (grid->text[i], LONGEST_ROW, g_utf8_get_char (at)) != NULL;
      has_letter |= g_unichar_isalpha (g_utf8_get_char (at));
      strangers_ahead += is_cell ? -1 : 1;
    }

  const char *next = grid->text[grid->first + 1];

  return has_letter && !are_as_long (line, next) && (is_spaces (next) || strangers_ahead >= 0);
}

static GPtrArray *
split_row (const char *row, char separator)
{
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);

  for (const char *at = row; *at != '\0';)
    {
      const char *end = separator != '\0' ? strchrnul (at, separator) : g_utf8_next_char (at);
      char *cell = g_strndup (at, end - at);

      if (separator == ' ' && *cell == '\0')
        g_free (cell);
      else
        g_ptr_array_add (cells, separator != '\0' && end - at > 1 ? g_strstrip (cell) : cell);
      at = end + (separator != '\0' && *end != '\0');
    }
  return cells;
}

/* The first that is neither one character nor a number, or NULL. */
static const char *
find_stray (const GPtrArray *cells)
{
  for (guint x = 0; x < cells->len; x++)
    if (g_utf8_strlen (cells->pdata[x], -1) != 1
        && !g_ascii_string_to_signed (cells->pdata[x], 10, -999, 999, NULL, NULL))
      return cells->pdata[x];
  return NULL;
}

/* Whether it cuts every row into the same number of single characters or numbers. */
static gboolean
separates (const MeiroLines *grid, char separator, GError **error)
{
  guint width = 0;

  for (guint i = grid->first; i < grid->end; i++)
    {
      g_autoptr (GPtrArray) cells = split_row (grid->text[i], separator);
      const char *stray = find_stray (cells);

      width = i == grid->first ? cells->len : width;
      if (stray == NULL && cells->len == width)
        continue;

      g_autofree char *excerpt = stray != NULL ? meiro_words_excerpt (stray) : NULL;
      g_autofree char *message =
          stray != NULL ? g_strdup_printf (
              _ ("'%s' is not a cell of a table. Each is one character or a whole number."), excerpt)
                        : g_strdup_printf (_ ("This row has %d cells, but the first has %d."),
                                           (int) cells->len, (int) width);

      return meiro_lines_fail (grid, i, error, MEIRO_ERROR_INVALID, message);
    }
  return width >= MEIRO_MIN_SIDE;
}

/* A table of numbers with a slip in it would otherwise be read side by side, with its separators as cells. */
static gboolean
check_table (const MeiroLines *grid, GError **error)
{
  g_autoptr (GRegex) table_row = g_regex_new (TABLE_ROW, 0, 0, NULL);
  int n_rows = 0;

  for (guint i = grid->first; i < grid->end; i++)
    {
      g_autoptr (GMatchInfo) match = NULL;

      if (!g_regex_match (table_row, grid->text[i], 0, &match) || ++n_rows < 2)
        continue;

      g_autofree char *separator = g_match_info_fetch (match, 1);

      return separates (grid, separator[0], error);
    }
  return TRUE;
}

static int
our_cell (const MeiroLevelType *type, const char *name)
{
  for (int cell = 0; name[1] == '\0' && cell < type->n_cells; cell++)
    if (strcasestr (type->cells[cell].glyphs, name) != NULL)
      return cell;
  return MEIRO_UNKNOWN;
}

static gboolean
check_extent (const MeiroLines *grid, GError **error)
{
  int height = (int) (grid->end - grid->first);
  int longest = 0;

  for (guint i = grid->first; i < grid->end; i++)
    longest = MAX (longest, (int) g_utf8_strlen (grid->text[i], -1));
  if ((longest <= LONGEST_ROW && height <= MEIRO_MAX_SIDE) || meiro_level_check_size (longest, height, error))
    return TRUE;
  meiro_file_prefix_error (error, grid->name);
  return FALSE;
}

static gboolean
fill (MeiroChart *chart, const MeiroLines *grid, GError **error)
{
  const char *separator = " ,;\t";

  chart->height = (int) (grid->end - grid->first);
  while (*separator != '\0' && !separates (grid, *separator, NULL))
    separator++;

  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = grid->first; i < grid->end; i++)
    {
      GPtrArray *row = split_row (grid->text[i], *separator);

      g_ptr_array_add (rows, row);
      chart->width = MAX (chart->width, (int) row->len);
    }
  if (!meiro_level_check_size (chart->width, chart->height, error))
    return FALSE;

  guint16 *place = meiro_chart_add_layer (chart);

  for (guint y = 0; y < rows->len; y++)
    for (guint x = 0; x < (guint) chart->width; x++)
      {
        const GPtrArray *row = rows->pdata[y];
        const char *name = x < row->len ? row->pdata[x] : " ";
        int key = meiro_chart_add_key (chart, name, our_cell (chart->type, name), error);

        if (key < 0)
          return FALSE;
        *place++ = key;
      }
  return TRUE;
}

/* A line of spaces is a row of them, but one with nothing in it may as well part two mazes. */
static gboolean
check_for_blank_lines (const MeiroLines *grid, GError **error)
{
  for (guint i = grid->first; i < grid->end; i++)
    if (grid->text[i][0] == '\0')
      return meiro_lines_fail (
          grid, i, error, MEIRO_ERROR_INVALID,
          _ ("There is a blank line inside the grid. Remove it, or fill it with cells."));
  return TRUE;
}

/* Spaces at the end of a row are cells, and often a tunnel. */
static void
restore_spaces (const MeiroSource *source, const MeiroLines *grid)
{
  g_auto (GStrv) untrimmed = meiro_lines_split_untrimmed (source->name, source->bytes, NULL);

  for (guint i = grid->first; i < grid->end; i++)
    if (g_str_has_prefix (untrimmed[i], grid->text[i]) && is_spaces (untrimmed[i] + strlen (grid->text[i])))
      {
        g_free (grid->text[i]);
        grid->text[i] = g_strdup (untrimmed[i]);
      }
}

/* Leaves out the blank lines at both ends, but for rows of spaces that are as long as the nearest other. */
static void
trim (MeiroLines *grid)
{
  MeiroLines drawn = *grid;

  while (drawn.first < drawn.end && is_spaces (drawn.text[drawn.first]))
    drawn.first++;
  while (drawn.first < drawn.end && is_spaces (drawn.text[drawn.end - 1]))
    drawn.end--;
  while (drawn.first < drawn.end && drawn.first > grid->first
         && are_as_long (drawn.text[drawn.first - 1], drawn.text[drawn.first]))
    drawn.first--;
  while (drawn.first < drawn.end && drawn.end < grid->end
         && are_as_long (drawn.text[drawn.end], drawn.text[drawn.end - 1]))
    drawn.end++;
  *grid = drawn;
}

MeiroChart *
meiro_ascii_chart (const MeiroSource *source, GError **error)
{
  g_auto (GStrv) text = meiro_lines_split (source->name, source->bytes, error);
  g_autoptr (MeiroChart) chart = meiro_chart_new (MEIRO_KEYS_CHARACTERS, source->types[0]);

  if (text == NULL)
    return NULL;

  MeiroLines grid = { source->name, text, 0, g_strv_length (text) };
  MeiroLines settings = grid;

  meiro_text_remove_fences (&grid);
  while (settings.first < settings.end
         && (text[settings.first][0] != '[' || settings.first > 2 * MEIRO_MAX_SIDE
             || !g_regex_match_simple (GROUP_LINE, text[settings.first], 0, 0)))
    settings.first++;
  grid.end = settings.first;
  if (!meiro_header_parse (&chart->header, &settings, source->types, error))
    return NULL;
  if (chart->header.type != NULL)
    chart->type = chart->header.type;

  restore_spaces (source, &grid);
  trim (&grid);
  if (grid.first < grid.end && g_regex_match_simple (SIZE_LINE, text[grid.first], 0, 0))
    grid.first++;
  else if (grid.first < grid.end && starts_with_title (&grid))
    meiro_header_offer_title (&chart->header, text[grid.first++]);
  trim (&grid);
  if (!check_for_blank_lines (&grid, error) || !check_extent (&grid, error) || !check_table (&grid, error))
    return NULL;
  return fill (chart, &grid, error) ? meiro_chart_finish (g_steal_pointer (&chart))
                                    : meiro_file_blame (source->name, error);
}

/* Whether spaces at the ends of its lines make it a rectangle, which stray ones would not. */
static gboolean
is_padded (const MeiroSource *source)
{
  g_auto (GStrv) text = meiro_lines_split_untrimmed (source->name, source->bytes, NULL);
  MeiroLines grid = { source->name, text, 0, text != NULL ? g_strv_length (text) : 0 };
  gboolean has_spaces = FALSE;

  trim (&grid);
  for (guint i = grid.first; i < grid.end; i++)
    {
      if (!are_as_long (text[i], text[grid.first]))
        return FALSE;
      has_spaces |= g_str_has_suffix (text[i], " ");
    }
  return has_spaces;
}

MeiroLevel *
meiro_ascii_read (const MeiroSource *source, GError **error)
{
  g_autoptr (MeiroChart) chart = is_padded (source) ? meiro_ascii_chart (source, NULL) : NULL;
  MeiroLevel *level = chart != NULL ? meiro_import (chart, NULL, FALSE, NULL) : NULL;

  return level != NULL ? level : meiro_text_read (source, error);
}

gboolean
meiro_ascii_export (MeiroExport *export, GError **error)
{
  const MeiroLevel *level = export->level;
  g_autoptr (MeiroLegend) ours = meiro_legend_new ();
  const char *keys[G_MAXUINT8 + 1] = { 0 };

  for (int cell = 0; cell < level->type->n_cells; cell++)
    meiro_legend_add (ours, (char[]){ level->type->cells[cell].glyphs[0], '\0' },
                      level->type->cells[cell].name);

  const MeiroLegend *legend = export->legend != NULL ? export->legend : ours;

  for (guint i = 0; i < legend->keys->len; i++)
    if (g_utf8_strlen (legend->keys->pdata[i], -1) != 1
        || g_unichar_iscntrl (g_utf8_get_char (legend->keys->pdata[i])))
      {
        g_autofree char *excerpt = meiro_words_excerpt (legend->keys->pdata[i]);

        return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("'%s' in the legend is not one character."),
                           excerpt);
      }
  if (!meiro_export_reduce (export, legend, "*", keys, error))
    return FALSE;

  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < meiro_level_area (level); i++)
    g_string_append (g_string_append (text, keys[level->cells[i]]), (i + 1) % level->width == 0 ? "\n" : "");
  export->bytes = g_string_free_to_bytes (text);
  return TRUE;
}
