#include "core/formats/finder/row-splitting.h"

#include "core/level/level.h"

#include <pango/pango.h>

/* A spreadsheet may save empty columns round the level. */
#define MAX_CELLS (2L * MEIRO_MAX_SIDE)
#define LONGEST_KEY 32

static void
add (GArray *cells, const char *start, gsize length)
{
  g_array_append_vals (cells, &(MeiroSpan){ start, length }, 1);
}

static void
split_characters (const char *text, gsize size, GArray *cells)
{
  gsize n_plain = 0;

  while (n_plain < size && (guchar) text[n_plain] < 0x80)
    n_plain++;
  /* Pango is a hundred times slower, and most rows are ASCII. */
  if (n_plain == size)
    {
      g_array_set_size (cells, MIN (size, MAX_CELLS));
      for (guint i = 0; i < cells->len; i++)
        g_array_index (cells, MeiroSpan, i) = (MeiroSpan){ text + i, 1 };
      return;
    }

  int length = (int) MIN (g_utf8_strlen (text, (gssize) size), 8 * MAX_CELLS);
  g_autofree PangoLogAttr *breaks = g_new0 (PangoLogAttr, length + 1);
  const char *start = text;
  const char *at = text;

  pango_default_break (text, (int) (g_utf8_offset_to_pointer (text, length) - text), NULL, breaks,
                       length + 1);
  for (int i = 1; i <= length && cells->len < MAX_CELLS; i++)
    {
      at = g_utf8_next_char (at);
      if (!breaks[i].is_cursor_position)
        continue;
      add (cells, start, at - start);
      start = at;
    }
}

/* Leaves no cells unless every second character is a space. */
static void
split_spaced (const char *row, GArray *cells)
{
  split_characters (row, strlen (row), cells);
  for (guint i = 0; i < cells->len; i++)
    if (i % 2 == 0)
      g_array_index (cells, MeiroSpan, i / 2) = g_array_index (cells, MeiroSpan, i);
    else if (g_array_index (cells, MeiroSpan, i).start[0] != ' ')
      g_array_set_size (cells, 0);
  g_array_set_size (cells, (cells->len + 1) / 2);
}

/* A lone space is a cell. */
static void
add_trimmed (GArray *cells, const char *start, gsize length)
{
  for (; length > 1 && start[0] == ' '; length--)
    start++;
  while (length > 1 && start[length - 1] == ' ')
    length--;
  add (cells, start, length);
}

/* Adds one field, without the spaces or quotes round it, and returns where it ends. */
static const char *
read_field (const char *at, char separator, GArray *cells)
{
  const char *start = at + strspn (at, " ");
  /* A spreadsheet quotes a cell that is the separator, and doubles a quote. */
  gsize n_quoted = g_str_has_prefix (start, "\"\"\"\"")                          ? 4
                   : start[0] == '"' && start[1] == separator && start[2] == '"' ? 3
                                                                                 : 0;
  const char *end = strchrnul (start + n_quoted, separator);
  gsize length = end - start;

  while (length > 0 && start[length - 1] == ' ')
    length--;
  if (n_quoted > 0 && length == n_quoted)
    add (cells, start + 1, 1);
  else if (length >= 2 && start[0] == '"' && start[length - 1] == '"')
    add_trimmed (cells, start + 1, length - 2);
  else
    add (cells, start, length);
  return end;
}

void
meiro_row_split (const char *row, MeiroSeparator separator, GArray *cells)
{
  g_array_set_size (cells, 0);
  if (separator == MEIRO_SEPARATOR_NONE)
    split_characters (row, strlen (row), cells);
  else if (separator == MEIRO_SEPARATOR_SPACED)
    split_spaced (row, cells);
  else if (separator == MEIRO_SEPARATOR_ALIGNED)
    for (const char *at = row; *(at += strspn (at, " \t")) != '\0' && cells->len < MAX_CELLS;
         at += strcspn (at, " \t"))
      add (cells, at, strcspn (at, " \t"));
  else
    for (const char *at = read_field (row, (char) separator, cells); *at != '\0' && cells->len < MAX_CELLS;)
      at = read_field (at + 1, (char) separator, cells);
}

gboolean
meiro_span_is_one_character (MeiroSpan span)
{
  if (span.length < 2 || span.length > LONGEST_KEY || (guchar) span.start[1] < 0x80)
    return span.length == 1;

  g_autoptr (GArray) characters = meiro_spans_new ();

  split_characters (span.start, span.length, characters);
  return characters->len == 1;
}

gboolean
meiro_span_is_key (MeiroSpan span)
{
  if (span.length <= 1 || span.length > LONGEST_KEY)
    return span.length <= 1;

  gboolean is_number = g_ascii_isdigit (span.start[span.start[0] == '-' || span.start[0] == '#'])
                       || (span.start[0] == '$' && g_ascii_isxdigit (span.start[1]));
  gboolean is_word = TRUE;

  for (const char *at = span.start; at < span.start + span.length; at = g_utf8_next_char (at))
    {
      /* Three alike in a row are a stretch of wall, and no word. */
      gboolean repeats = at >= span.start + 2 && at[0] == at[-1] && at[0] == at[-2] && !is_number;

      is_word &= !repeats
                 && (g_unichar_isalnum (g_utf8_get_char (at)) || *at == '_'
                     || (at > span.start ? strchr (".-+", *at) != NULL : is_number));
    }
  return is_word || meiro_span_is_one_character (span);
}
