/* A row is a string, or a bracketed list of short values. Rows belong to one grid while the same code lies
 * between each and the next, whether that is a comma, a '+', or "map[3] =". So no language's grammar is
 * needed. */
#include "core/formats/finder/code-grids.h"

#include "core/base/json.h"
#include "core/formats/finder/code-lexer.h"
#include "core/formats/finder/flat-list.h"
#include "core/formats/finder/line-grids.h"

#include <glib/gi18n.h>

#define MAX_DEPTH 64
#define LONGEST_VALUE 32
/* Calls with a few numbers each, one after another, draw things and are no rows. */
#define MIN_ARGUMENTS 7

/* What lies between a row and the one before it. */
typedef struct
{
  int least_depth;
  int n_words;
} Gap;

typedef struct
{
  guint first, n_values; /* Among the values of its series. A string is one. */
  Gap gap;
  gboolean has_braces;
  gboolean has_strings;
  guint bracket, element; /* The bracket that it is directly in, and its place there. */
} Row;

/* What is known of a bracket once it has closed. The first stands for the whole text. */
typedef struct
{
  guint outer;
  gboolean has_members; /* Its elements have names. */
  guint computed_line;  /* From 1, of an element such as [1] * 9 that would be a row. Or 0. */
} Bracket;

/* All the lists, or all the strings. */
typedef struct
{
  GArray *rows;
  GArray *values;
  Gap gap; /* Since the last row. */
} Series;

/* A bracket that is open. */
typedef struct
{
  char bracket;
  gboolean is_call;
  gboolean is_plain; /* So far it holds only short values. */
  guint first;       /* Where its values begin among those pending. */
  Gap gap;           /* As it was before the bracket. */
  MeiroToken value;  /* All that has come since its last comma. */
  MeiroToken last;
  guint index; /* Among the reader's brackets. */
  guint n_elements;
  guint n_rows_before; /* The reader's, when its present element began. */
  gboolean has_strings;
} Frame;

typedef struct
{
  Frame frames[MAX_DEPTH + 1]; /* The first stands for the whole text. */
  int depth;
  GArray *pending;
  GArray *brackets;
  guint n_rows; /* Lists, and strings that are long enough. */
  Series lists, strings;
  gboolean is_named[MEIRO_MAX_SIDE + 1];
  gboolean is_bare; /* The text begins with a bracket, and so may be an array alone. */
  const char *own_characters;
  GPtrArray *found;
} Reader;

static Bracket *
bracket_at (const Reader *reader, guint index)
{
  return &g_array_index (reader->brackets, Bracket, index);
}

static void
add_row (Reader *reader, Series *series, Row row, const MeiroSpan *values)
{
  row.first = series->values->len;
  row.bracket = reader->frames[reader->depth].index;
  row.element = reader->frames[reader->depth].n_elements;
  reader->n_rows += series == &reader->lists || values->length >= MEIRO_MIN_SIDE;
  g_array_append_vals (series->values, values, row.n_values);
  g_array_append_val (series->rows, row);
  series->gap = (Gap){ reader->depth };
}

/* A lone number or string is a setting, and so is a name at the end, such as NULL. */
static void
end_element (Reader *reader, Frame *frame, gboolean is_last)
{
  Bracket *bracket = bracket_at (reader, frame->index);
  MeiroToken value = frame->value;
  gboolean is_lone = value.span.start == frame->last.span.start;

  if (value.kind == MEIRO_TOKEN_END)
    return;
  if (reader->n_rows == frame->n_rows_before && !frame->is_call && bracket->computed_line == 0
      && !(is_lone
           && (is_last || value.kind == MEIRO_TOKEN_STRING || g_ascii_isdigit (value.span.start[0])
               || g_ascii_strncasecmp (value.span.start, "null", 4) == 0)))
    bracket->computed_line = value.span.line + 1;
  frame->n_elements++;
  frame->n_rows_before = reader->n_rows;
}

static void
end_value (Reader *reader, Frame *frame)
{
  MeiroSpan span = frame->value.span;

  /* Of the escapes, only one character may name a cell. */
  if (frame->value.kind == MEIRO_TOKEN_STRING && span.length == 2 && span.start[0] == '\\')
    span = (MeiroSpan){ span.start + 1, 1, span.line };
  frame->is_plain &= frame->value.kind == MEIRO_TOKEN_STRING
                         ? meiro_span_is_key (span) || (span.length <= 12 && span.start[0] == '\\')
                         : span.length <= LONGEST_VALUE;
  frame->has_strings |= frame->value.kind == MEIRO_TOKEN_STRING;
  if (frame->is_plain && frame->value.kind != MEIRO_TOKEN_END)
    g_array_append_val (reader->pending, span);
  frame->value = frame->last = (MeiroToken){ MEIRO_TOKEN_END };
}

static void
extend_value (Reader *reader, Frame *frame, MeiroToken token)
{
  /* Some languages, and printed arrays, part numbers by spaces alone. */
  if (frame->last.kind == token.kind
      && (token.kind == MEIRO_TOKEN_STRING
          || (token.kind == MEIRO_TOKEN_WORD && strchr ("-0123456789", frame->last.span.start[0]) != NULL)))
    end_value (reader, frame);
  if (token.kind == MEIRO_TOKEN_OTHER && strchr (":=", token.span.start[0]) != NULL)
    bracket_at (reader, frame->index)->has_members = TRUE;
  if (frame->value.kind == MEIRO_TOKEN_END)
    frame->value = token;
  else
    {
      /* Such a value, as Tile("wall") or {x: 1}, is named by its whole text. */
      frame->is_plain &= frame->value.kind != MEIRO_TOKEN_STRING;
      frame->value.span.length = token.span.start + token.span.length - frame->value.span.start;
    }
  frame->last = token;
}

static void
open_bracket (Reader *reader, MeiroToken token)
{
  Frame *outer = &reader->frames[reader->depth];
  gboolean is_call = token.span.start[0] == '(' && outer->last.kind == MEIRO_TOKEN_WORD;

  extend_value (reader, outer, token);
  /* Only brackets that nothing closes, as in a maze that is drawn with them, go so deep. */
  reader->depth = reader->depth == MAX_DEPTH ? 1 : reader->depth + 1;
  reader->frames[reader->depth] = (Frame){ token.span.start[0],
                                           is_call,
                                           TRUE,
                                           reader->pending->len,
                                           reader->lists.gap,
                                           .index = reader->brackets->len,
                                           .n_rows_before = reader->n_rows };
  g_array_append_vals (reader->brackets, &(Bracket){ reader->frames[reader->depth - 1].index }, 1);
}

static void
close_bracket (Reader *reader, MeiroToken token)
{
  Frame *frame = &reader->frames[reader->depth];
  Frame *outer = &reader->frames[--reader->depth];

  end_element (reader, frame, TRUE);
  end_value (reader, frame);

  Row row = { 0, reader->pending->len - frame->first, frame->gap, frame->bracket == '{', frame->has_strings };
  /* A call that is a value of a list, as in listOf(listOf(...)), makes a row whatever its length. */
  gboolean is_statement = frame->is_call && (reader->depth == 0 || outer->bracket == '{');

  if (frame->is_plain && row.n_values >= (is_statement ? MIN_ARGUMENTS : MEIRO_MIN_SIDE))
    add_row (reader, &reader->lists, row, &g_array_index (reader->pending, MeiroSpan, frame->first));
  g_array_set_size (reader->pending, frame->first);
  outer->is_plain &= frame->is_plain && row.n_values < MEIRO_MIN_SIDE;
  extend_value (reader, outer, token);
  reader->lists.gap.least_depth = MIN (reader->lists.gap.least_depth, reader->depth);
  reader->strings.gap.least_depth = MIN (reader->strings.gap.least_depth, reader->depth);
}

static void
note_word (Reader *reader, MeiroSpan word)
{
  const Frame *frame = &reader->frames[reader->depth];
  guint64 number = word.length <= 3 ? g_ascii_strtoull (word.start, NULL, 10) : 0;

  reader->lists.gap.n_words++;
  reader->strings.gap.n_words++;
  if (number <= MEIRO_MAX_SIDE && (!frame->is_plain || reader->pending->len < frame->first + 2))
    reader->is_named[number] = TRUE;
}

/* Names of members and line ends lie between rows. */
static void
note_string (Reader *reader, MeiroSpan string, const char *after)
{
  gboolean is_line_end =
      string.length <= 4 && string.start[0] == '\\' && string.start[string.length - 1] == 'n';

  if (string.length > 0 && !is_line_end && after[strspn (after, " ")] != ':')
    add_row (reader, &reader->strings,
             (Row){ 0, 1, reader->strings.gap, reader->frames[reader->depth].bracket == '{' }, &string);
}

static gboolean
read_rows (Reader *reader, const char *text, GError **error)
{
  MeiroLexer lexer = { text, .next_bracket = text };

  for (MeiroToken token; (token = meiro_lexer_next (&lexer)).kind != MEIRO_TOKEN_END;)
    {
      if (token.kind == MEIRO_TOKEN_WORD)
        note_word (reader, token.span);
      else if (token.kind == MEIRO_TOKEN_STRING)
        note_string (reader, token.span, lexer.at);

      if (token.kind == MEIRO_TOKEN_OPEN)
        open_bracket (reader, token);
      else if (token.kind == MEIRO_TOKEN_CLOSE && reader->depth > 0)
        close_bracket (reader, token);
      else if (token.kind == MEIRO_TOKEN_COMMA)
        {
          end_element (reader, &reader->frames[reader->depth], FALSE);
          end_value (reader, &reader->frames[reader->depth]);
        }
      else
        extend_value (reader, &reader->frames[reader->depth], token);
      if (!meiro_json_check_limits (
              0, reader->pending->len + reader->lists.values->len + reader->strings.values->len, error))
        return FALSE;
    }
  return TRUE;
}

static const MeiroSpan *
values_of (const Series *series, const Row *row)
{
  return &g_array_index (series->values, MeiroSpan, row->first);
}

/* A value's spacing is no part of its name, and nor are its escapes. */
static void
add_cells (MeiroCandidate *candidate, const MeiroSpan *values, guint n_values)
{
  g_autofree MeiroSpan *cells = g_memdup2 (values, n_values * sizeof *values);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (MeiroSpan *cell = cells; cell < cells + n_values; cell++)
    if (cell->length > 2 && (cell->start[0] == '\\' || memchr (cell->start, ',', cell->length) != NULL))
      {
        g_autofree char *plain = meiro_lexer_unescape (*cell);
        g_auto (GStrv) parts = g_strsplit_set (plain, " \t\n", -1);
        char *name = g_strjoinv ("", parts);

        g_ptr_array_add (names, name);
        *cell = (MeiroSpan){ name, strlen (name) };
      }
  meiro_candidate_add_row (candidate, cells, n_values, values->line);
  candidate->last_line = values[n_values - 1].line;
}

static MeiroTextForm
form_of (const Row *row)
{
  return row->has_braces ? MEIRO_TEXT_BRACES : MEIRO_TEXT_BRACKETS;
}

static void
try_flat_list (Reader *reader, const Row *row)
{
  const MeiroSpan *values = values_of (&reader->lists, row);
  guint width = meiro_flat_list_find_width (values, row->n_values, reader->is_named);

  if (width == 0)
    return;

  MeiroCandidate *candidate = meiro_candidate_new (form_of (row));

  candidate->quoting = row->has_strings ? MEIRO_QUOTING_QUOTED : MEIRO_QUOTING_BARE;
  candidate->is_even_array =
      values[width].line > values[width - 1].line && values[width - 1].line == values->line;
  for (guint i = 0; i < row->n_values; i += width)
    add_cells (candidate, values + i, width);
  meiro_candidate_offer (candidate, FALSE, reader->found);
}

static void
try_lists (Reader *reader, const Row *rows, guint n_rows)
{
  guint n_found = reader->found->len;
  guint n_odd = 0;

  /* A few very long lists are each a level. */
  for (guint i = 0; i < n_rows && (n_rows < MEIRO_MIN_SIDE || rows->n_values > MAX (16 * n_rows, 64)); i++)
    try_flat_list (reader, &rows[i]);
  if (n_rows < MEIRO_MIN_SIDE || reader->found->len > n_found)
    return;

  MeiroCandidate *candidate = meiro_candidate_new (form_of (rows));

  for (const Row *row = rows; row < rows + n_rows; row++)
    {
      add_cells (candidate, values_of (&reader->lists, row), row->n_values);
      candidate->quoting =
          MAX (candidate->quoting, row->has_strings ? MEIRO_QUOTING_QUOTED : MEIRO_QUOTING_BARE);
      n_odd += row > rows && row->n_values != row[-1].n_values;
      if (row->n_values != rows->n_values)
        meiro_candidate_fail (candidate, values_of (&reader->lists, row)->line,
                              _ ("This row has %d cells, but the first has %d."), (int) row->n_values,
                              (int) rows->n_values);
    }
  candidate->is_even_array = n_odd == 0;
  if (n_odd <= 2 || 2 * n_odd < n_rows)
    meiro_candidate_offer (candidate, n_odd == 0 && n_rows == reader->lists.rows->len && reader->is_bare,
                           reader->found);
  else
    meiro_candidate_free (candidate);
}

static void
search_strings (Reader *reader, GPtrArray *lines, guint first_line, guint last_line, const Row *row)
{
  guint n_found = reader->found->len;

  meiro_line_grids_find (&(MeiroGridLines){ (char **) lines->pdata, lines->len, first_line,
                                            .keeps_indent = row != NULL,
                                            .own_characters = reader->own_characters },
                         reader->found);
  for (guint i = n_found; i < reader->found->len; i++)
    {
      MeiroCandidate *candidate = reader->found->pdata[i];

      candidate->first_line = MIN (candidate->first_line, last_line);
      candidate->last_line = i + 1 == reader->found->len ? last_line : MIN (candidate->last_line, last_line);
      candidate->form = row != NULL ? form_of (row) : MEIRO_TEXT_BRACKETS;
    }
}

static guint
find_last_line (MeiroSpan span)
{
  for (guint i = 0; i < span.length; i++)
    span.line += span.start[i] == '\n';
  return span.line;
}

/* A string of several lines is searched by itself. The others are the lines of one text, unless all are
 * words. */
static void
try_strings (Reader *reader, const Row *rows, guint n_rows)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  const MeiroSpan *values = values_of (&reader->strings, rows);
  gboolean are_words = TRUE;
  gboolean are_even = values[0].length > 4;

  for (guint i = 0; i < n_rows; i++)
    {
      g_autofree char *text = meiro_lexer_unescape (values[i]);
      g_autoptr (GPtrArray) own = g_ptr_array_new ();
      const char *word = text + (text[0] == ' ');

      for (char *line = text; line != NULL && *line != '\0';)
        g_ptr_array_add (own, strsep (&line, "\n"));
      if (own->len >= MEIRO_MIN_SIDE)
        search_strings (reader, own, values[i].line, find_last_line (values[i]), NULL);
      for (guint j = 0; own->len < MEIRO_MIN_SIDE && j < own->len; j++)
        g_ptr_array_add (lines, g_strdup (own->pdata[j]));
      are_words &= meiro_span_is_key ((MeiroSpan){ word, strlen (word) });
      are_even &= values[i].length == values[0].length && !g_ascii_islower (values[i].start[1]);
    }
  if (lines->len >= MEIRO_MIN_SIDE && (!are_words || are_even))
    search_strings (reader, lines, values[0].line, values[n_rows - 1].line, rows);
}

static gboolean
is_same_gap (const Row *a, const Row *b)
{
  return a->gap.least_depth == b->gap.least_depth && a->gap.n_words == b->gap.n_words;
}

static gboolean
follows_in_list (const Row *row)
{
  return row->bracket != 0 && row->bracket == row[-1].bracket && row->element == row[-1].element + 1;
}

/* Levels of one list belong together, and a row that could not be read must not just be missing. */
static void
place_candidate (const Reader *reader, MeiroCandidate *candidate, const Row *rows, guint n_rows)
{
  const Bracket *own = bracket_at (reader, rows->bracket);
  gboolean is_own = n_rows >= MEIRO_MIN_SIDE && candidate->height + 2 >= (int) n_rows
                    && candidate->height <= (int) n_rows && rows->bracket == rows[n_rows - 1].bracket;

  for (candidate->list = is_own ? own->outer : rows->bracket;
       candidate->list != 0 && bracket_at (reader, candidate->list)->has_members;)
    candidate->list = bracket_at (reader, candidate->list)->outer;
  if (is_own && rows->bracket != 0 && !own->has_members && own->computed_line > 0)
    meiro_candidate_fail (candidate, own->computed_line - 1,
                          _ ("This row is too short, or is worked out by code. Write all its cells out."));
}

/* Hands over each run of rows with like gaps, and each row that is in none. */
static void
for_each_run (Reader *reader, const Series *series, void (*func) (Reader *, const Row *, guint))
{
  const Row *rows = (Row *) series->rows->data;

  for (guint first = 0, end; first < series->rows->len; first = end)
    {
      for (end = first + 1;
           end < series->rows->len
           && (is_same_gap (&rows[end], &rows[first + 1])
               || (follows_in_list (&rows[end]) && follows_in_list (&rows[first + 1])
                   && rows[end].n_values == rows[first].n_values && series == &reader->lists));)
        end++;
      if (end - first < MEIRO_MIN_SIDE)
        end = first + 1;

      guint n_found = reader->found->len;

      func (reader, rows + first, end - first);
      for (guint i = n_found; i < reader->found->len; i++)
        place_candidate (reader, reader->found->pdata[i], rows + first, end - first);
    }
}

gboolean
meiro_code_grids_find (const char *text, const char *own_characters, GPtrArray *found, GError **error)
{
  g_autoptr (GArray) pending = meiro_spans_new ();
  g_autoptr (GArray) lists = g_array_new (FALSE, FALSE, sizeof (Row));
  g_autoptr (GArray) list_values = meiro_spans_new ();
  g_autoptr (GArray) strings = g_array_new (FALSE, FALSE, sizeof (Row));
  g_autoptr (GArray) string_values = meiro_spans_new ();
  g_autoptr (GArray) brackets = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Bracket)), 1);
  Reader reader = { .pending = pending,
                    .brackets = brackets,
                    .lists = { lists, list_values },
                    .strings = { strings, string_values },
                    .is_bare = g_regex_match_simple ("^\\s*[[{]\\s*[[{]", text, G_REGEX_RAW, 0),
                    .own_characters = own_characters,
                    .found = found };

  if (!read_rows (&reader, text, error))
    return FALSE;
  for_each_run (&reader, &reader.lists, try_lists);
  for_each_run (&reader, &reader.strings, try_strings);
  return TRUE;
}
