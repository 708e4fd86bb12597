#include "core/formats/legend/text-table.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"

#include <glib/gi18n.h>

#define NUMBER "\"?-?\\d[\\d.E+]*\"?"
#define ROW_OF_NUMBERS "^ *" NUMBER " *([,;\\t]) *" NUMBER " *\\1 *" NUMBER
#define EMPTY " "

static gboolean
is_delimiter (MeiroSeparator separator)
{
  return separator == MEIRO_TABLE_COMMA || separator == MEIRO_TABLE_SEMICOLON || separator == MEIRO_TABLE_TAB;
}

/* Without the spaces or quotes round it. */
static char *
read_field (char *field)
{
  gsize length = strlen (g_strstrip (field));
  gboolean is_quoted = length >= 2 && field[0] == '"' && field[length - 1] == '"';

  if (length == (is_quoted ? 2 : 0))
    return g_strdup (EMPTY);
  return is_quoted ? g_strndup (field + 1, length - 2) : g_strdup (field);
}

static GPtrArray *
split_row (const char *row, MeiroSeparator separator)
{
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);

  if (separator == MEIRO_TABLE_NONE || separator == MEIRO_TABLE_SPACED)
    {
      int column = 0;

      for (const char *at = row; *at != '\0'; at = g_utf8_next_char (at), column++)
        if (separator == MEIRO_TABLE_NONE || column % 2 == 0)
          g_ptr_array_add (cells, g_utf8_substring (at, 0, 1));
      return cells;
    }

  for (const char *at = row; row[0] != '\0'; at++)
    {
      /* A spreadsheet quotes a cell that is the separator itself. */
      gboolean is_quoted_separator = at[0] == '"' && at[1] == (char) separator && at[2] == '"'
                                     && (at[3] == (char) separator || at[3] == '\0');
      gsize length = is_quoted_separator ? 3 : strcspn (at, (char[]){ (char) separator, '\0' });
      g_autofree char *field = g_strndup (at, length);

      if (is_delimiter (separator) || length > 0)
        g_ptr_array_add (cells, read_field (field));
      at += length;
      if (*at == '\0')
        break;
    }
  return cells;
}

/* The first cell that is neither one character nor a number, or NULL. */
static const char *
find_bad_cell (const GPtrArray *cells)
{
  for (guint x = 0; x < cells->len; x++)
    if (g_utf8_strlen (cells->pdata[x], -1) != 1
        && !g_ascii_string_to_signed (cells->pdata[x], 10, -999, 999, NULL, NULL))
      return cells->pdata[x];
  return NULL;
}

/* The stretch of a row from its first cell that is not empty to its last. */
static MeiroRect
find_filled (const GPtrArray *cells, int y)
{
  MeiroRect filled = { 0 };

  for (guint x = 0; x < cells->len; x++)
    if (g_strcmp0 (cells->pdata[x], EMPTY) != 0)
      filled = meiro_rect_union (filled, (MeiroRect){ (int) x, y, 1, 1 });
  return filled;
}

static int
count_used (const GPtrArray *cells)
{
  MeiroRect filled = find_filled (cells, 0);

  return filled.x + filled.width;
}

/* Some rows may end in a separator and others not. */
static gboolean
check_row (const MeiroLines *grid, guint index, const GPtrArray *cells, const GPtrArray *first,
           GError **error)
{
  const char *bad_cell = find_bad_cell (cells);

  if (bad_cell == NULL && (cells->len == first->len || count_used (cells) == count_used (first)))
    return TRUE;

  g_autofree char *excerpt = bad_cell != NULL ? meiro_string_excerpt (bad_cell) : NULL;
  g_autofree char *message =
      bad_cell != NULL ? g_strdup_printf (
          _ ("'%s' is not a cell of a table. Each is one character or a whole number."), excerpt)
                       : g_strdup_printf (_ ("This row has %d cells, but the first has %d."),
                                          (int) cells->len, (int) first->len);

  return meiro_lines_fail (grid, index, error, MEIRO_ERROR_INVALID, message);
}

/* A spreadsheet also saves the empty rows and columns round what is drawn. */
static void
crop (GPtrArray *rows)
{
  MeiroRect filled = { 0 };

  for (guint y = 0; y < rows->len; y++)
    filled = meiro_rect_union (filled, find_filled (rows->pdata[y], (int) y));
  g_ptr_array_set_size (rows, filled.y + filled.height);
  g_ptr_array_remove_range (rows, 0, filled.y);
  for (guint y = 0; y < rows->len; y++)
    {
      GPtrArray *cells = rows->pdata[y];

      g_ptr_array_set_size (cells, MIN ((int) cells->len, filled.x + filled.width));
      g_ptr_array_remove_range (cells, 0, MIN ((int) cells->len, filled.x));
    }
}

GPtrArray *
meiro_table_split (const MeiroLines *grid, MeiroSeparator separator, GError **error)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = grid->first; i < grid->end; i++)
    {
      GPtrArray *cells = split_row (grid->text[i], separator);

      g_ptr_array_add (rows, cells);
      if (separator != MEIRO_TABLE_NONE && separator != MEIRO_TABLE_SPACED
          && !check_row (grid, i, cells, rows->pdata[0], error))
        return NULL;
    }
  if (is_delimiter (separator))
    crop (rows);
  return g_steal_pointer (&rows);
}

static gboolean
is_spaced (const MeiroLines *grid)
{
  int longest = 0;

  for (guint i = grid->first; i < grid->end; i++)
    {
      int column = 0;

      for (const char *at = grid->text[i]; *at != '\0'; at = g_utf8_next_char (at), column++)
        if (column % 2 == 1 && *at != ' ')
          return FALSE;
      longest = MAX (longest, column);
    }
  return (longest + 1) / 2 >= MEIRO_MIN_SIDE;
}

static gboolean
splits_cleanly (const MeiroLines *grid, MeiroSeparator separator)
{
  g_autoptr (GPtrArray) rows = meiro_table_split (grid, separator, NULL);
  guint width = 0;

  for (guint y = 0; rows != NULL && y < rows->len; y++)
    width = MAX (width, ((const GPtrArray *) rows->pdata[y])->len);
  return width >= MEIRO_MIN_SIDE;
}

static gboolean
splits_most_rows (const MeiroLines *grid, MeiroSeparator separator)
{
  guint n_split = 0;

  for (guint i = grid->first; i < grid->end; i++)
    {
      g_autoptr (GPtrArray) cells = split_row (grid->text[i], separator);

      n_split += find_bad_cell (cells) == NULL && find_filled (cells, 0).width >= MEIRO_MIN_SIDE;
    }
  return 2 * n_split > grid->end - grid->first;
}

static MeiroSeparator
find_between_numbers (const MeiroLines *grid)
{
  g_autoptr (GRegex) row_of_numbers = g_regex_new (ROW_OF_NUMBERS, 0, 0, NULL);
  int n_rows = 0;

  for (guint i = grid->first; i < grid->end; i++)
    {
      g_autoptr (GMatchInfo) match = NULL;

      if (!g_regex_match (row_of_numbers, grid->text[i], 0, &match) || ++n_rows < 2)
        continue;

      g_autofree char *separator = g_match_info_fetch (match, 1);

      return separator[0];
    }
  return MEIRO_TABLE_NONE;
}

MeiroSeparator
meiro_table_find_separator (const MeiroLines *grid)
{
  static const MeiroSeparator delimiters[] = { MEIRO_TABLE_COMMA, MEIRO_TABLE_SEMICOLON, MEIRO_TABLE_TAB };

  if (is_spaced (grid))
    return MEIRO_TABLE_SPACED;
  for (gsize i = 0; i < G_N_ELEMENTS (delimiters); i++)
    if (splits_cleanly (grid, delimiters[i]) || splits_most_rows (grid, delimiters[i]))
      return delimiters[i];
  return splits_cleanly (grid, MEIRO_TABLE_ALIGNED) ? MEIRO_TABLE_ALIGNED : find_between_numbers (grid);
}
