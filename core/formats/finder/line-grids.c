/* Blank lines part the text into paragraphs. Each paragraph is tried as a table with each separator, and is
 * otherwise read as characters. Lines that are unlike the rows round them are captions, and each unbroken run
 * of rows is a candidate. */
#include "core/formats/finder/line-grids.h"

#include "core/base/string-utils.h"

#include <glib/gi18n.h>

/* A line that is much shorter than the rows is a size or a setting, and not a row with a mistake. */
#define MIN_ROW_SHARE 0.6
/* A directive for the preprocessor, a list of numbers, or a time. */
#define CODE_OR_DATA "^# *(define|include|if|endif|else|undef)|\\d, ?\\d+, ?\\d+, ?\\d|\\d:\\d\\d:\\d\\d"
#define N_CLASSES 1024 /* Characters are counted by their code modulo this. */

typedef struct
{
  const char *text;
  guint number;
  int width;          /* In cells, by the separator in use. */
  gboolean is_sure;   /* A row on its own evidence. */
  gboolean is_flawed; /* Like a row of a table, but for a cell or two. */
  gboolean is_row;
} Line;

typedef struct
{
  const MeiroGridLines *source;
  GPtrArray *found;
  GArray *cells; /* Room to split a line into. */
  const GRegex *code_or_data;
  guint n_filled;      /* The text's lines that are not blank. */
  const Line *caption; /* The last line that is no row, and how many have come since the last grid. */
  guint n_captions;
} Search;

typedef struct
{
  Line *lines;
  int length;
} Paragraph;

gboolean
meiro_line_is_spaces (const char *text)
{
  while (g_unichar_type (g_utf8_get_char (text)) == G_UNICODE_SPACE_SEPARATOR)
    text = g_utf8_next_char (text);
  return *text == '\0';
}

static guint
class_of (const char *character)
{
  return g_utf8_get_char (character) % N_CLASSES;
}

/* How many lines in a row, from this one on, have its width. */
static int
count_alike (Paragraph paragraph, int first)
{
  int end = first;

  while (end < paragraph.length && paragraph.lines[end].width == paragraph.lines[first].width)
    end++;
  return end - first;
}

/* The width of the run of like rows that has the most cells. */
static int
find_usual_width (Paragraph paragraph)
{
  gint64 most = 0;
  int usual = 0;

  for (int i = 0, n; i < paragraph.length; i += n)
    {
      n = count_alike (paragraph, i);
      if (paragraph.lines[i].is_sure && (gint64) n * paragraph.lines[i].width > most)
        {
          most = (gint64) n * paragraph.lines[i].width;
          usual = paragraph.lines[i].width;
        }
    }
  return usual;
}

/* Whether a line is long and is mostly made of a few characters, though not of one as a ruled line is. */
static gboolean
is_drawn (const char *text)
{
  const char *marks = text + strspn (text, " \t");
  guint seen[4] = { 0 };
  int n_seen = 0;
  int n_others = 0;
  int n_repeats = 0;
  int length = 0;

  for (const char *at = marks; *at != '\0'; at = g_utf8_next_char (at), length++)
    {
      int i = 0;

      while (i < n_seen && seen[i] != class_of (at))
        i++;
      if (i == n_seen && n_seen < (int) G_N_ELEMENTS (seen))
        seen[n_seen++] = class_of (at);
      n_others += i == G_N_ELEMENTS (seen);
      n_repeats += *at != ' ' && class_of (at) == class_of (g_utf8_next_char (at));
    }
  return length >= 5 && n_seen > 1 && n_repeats > 0 && 4 * n_others <= length && !g_ascii_isdigit (*marks)
         && (n_seen < (int) G_N_ELEMENTS (seen) || 4 * n_repeats >= length
             || marks[0] == strrchr (marks, '\0')[-1]);
}

static gboolean
is_in_alphabet (const Line *line, const gboolean *is_used, const gboolean *is_border, gboolean is_inside)
{
  gboolean has_border = FALSE;
  int balance = 0;
  int n_strange_letters = 0;

  for (const char *at = line->text; *at != '\0' && n_strange_letters < 4; at = g_utf8_next_char (at))
    {
      has_border |= is_border[class_of (at)];
      balance += *at == ' ' ? 0 : is_used[class_of (at)] ? 1 : -1;
      n_strange_letters =
          !is_used[class_of (at)] && g_unichar_isalpha (g_utf8_get_char (at)) ? n_strange_letters + 1 : 0;
    }
  return has_border && (balance >= 0 || is_inside) && n_strange_letters < 4;
}

/* Whether a line that is by chance as long as the rows has a word, and no character of theirs. */
static gboolean
is_word_among (const Line *line, Paragraph rows)
{
  g_autofree char *marks = g_strdelimit (g_strdup (line->text), " ", '\n');

  for (const Line *row = rows.lines; row < rows.lines + rows.length; row++)
    if (row != line && strpbrk (row->text, marks) != NULL)
      return FALSE;
  return g_regex_match_simple ("(?i)([a-z])(?!\\1)([a-z])(?!\\1|\\2)[a-z]", line->text, 0, 0);
}

/* Spaces that stray after the rows would make them look ragged. */
static void
measure_characters (Search *search, Paragraph paragraph)
{
  gboolean are_even = TRUE;
  int drawn = 0;

  for (Line *line = paragraph.lines; line < paragraph.lines + paragraph.length; line++)
    {
      int n_spaces = 0;

      meiro_row_split (line->text, MEIRO_SEPARATOR_NONE, search->cells);
      line->width = (int) search->cells->len;
      for (const char *at = strchr (line->text, '\0'); at > line->text && at[-1] == ' '; at--)
        n_spaces++;
      are_even &= line == paragraph.lines || line->width - n_spaces == drawn;
      drawn = line->width - n_spaces;
    }
  for (int i = 0; are_even && drawn >= MEIRO_MIN_SIDE && i < paragraph.length; i++)
    paragraph.lines[i].width = drawn;
}

/* Rows are lines of one length in a run, lines that look drawn, and any others in the same characters.
 * Returns how many there are of the first two kinds. */
static int
mark_character_rows (Search *search, Paragraph paragraph)
{
  gboolean is_used[N_CLASSES] = { 0 };
  gboolean is_border[N_CLASSES] = { 0 };
  int n_rows = 0;

  measure_characters (search, paragraph);
  for (int i = 0, n; i < paragraph.length; i += n)
    {
      n = count_alike (paragraph, i);
      for (Line *line = paragraph.lines + i; line < paragraph.lines + i + n; line++)
        {
          gboolean is_at_end =
              n > MEIRO_MIN_SIDE && (line == paragraph.lines + i || line == paragraph.lines + i + n - 1);

          line->is_sure = (MIN (n, line->width) >= MEIRO_MIN_SIDE || is_drawn (line->text))
                          && !(is_at_end && is_word_among (line, (Paragraph){ paragraph.lines + i, n }));
          is_border[class_of (line->text + strspn (line->text, " "))] |= line->is_sure;
          for (const char *at = line->text; line->is_sure && *at != '\0'; at = g_utf8_next_char (at))
            is_used[class_of (at)] = TRUE;
        }
    }

  /* Only rows with spaces in them can be ragged for want of their last spaces. */
  int usual = find_usual_width (paragraph);
  double least = is_used[' '] ? 1 : MIN_ROW_SHARE * usual;

  for (Line *line = paragraph.lines; line < paragraph.lines + paragraph.length; line++)
    {
      gboolean is_inside = line > paragraph.lines && line + 1 < paragraph.lines + paragraph.length
                           && line[-1].is_row && line[1].is_sure && line->width >= MIN_ROW_SHARE * usual;

      line->is_row = line->is_sure || meiro_line_is_spaces (line->text)
                     || (line->width >= least
                         && (is_used[' '] || strchr (line->text, ' ') == NULL || line->width >= usual)
                         && is_in_alphabet (line, is_used, is_border, is_inside));
      n_rows += line->is_sure;
    }
  return n_rows;
}

static const MeiroSpan *
find_bad_cell (const GArray *cells, MeiroSeparator separator)
{
  for (guint x = 0; x < cells->len; x++)
    {
      const MeiroSpan *cell = &g_array_index (cells, MeiroSpan, x);
      /* Between spaces, a long string of digits is a stretch of a row. */
      gboolean is_stretch = separator == MEIRO_SEPARATOR_ALIGNED && cell->length > 4
                            && strspn (cell->start, "0123456789") >= cell->length;

      if (is_stretch || !meiro_span_is_key (*cell))
        return cell;
    }
  return NULL;
}

/* The cells up to the last that is not empty. Some rows may end in a separator and others not. */
static int
count_used (const GArray *cells)
{
  guint n_used = cells->len;

  while (n_used > 0 && g_array_index (cells, MeiroSpan, n_used - 1).length == 0)
    n_used--;
  return (int) n_used;
}

static int
count_keys (const GArray *cells)
{
  int n_keys = 0;

  for (guint x = 0; x < cells->len; x++)
    n_keys += g_array_index (cells, MeiroSpan, x).length > 0
              && meiro_span_is_key (g_array_index (cells, MeiroSpan, x));
  return n_keys;
}

/* Measures the lines by a separator, and returns how many split into enough good cells. */
static int
measure_table (Search *search, Paragraph paragraph, MeiroSeparator separator)
{
  int n_rows = 0;

  for (Line *line = paragraph.lines; line < paragraph.lines + paragraph.length; line++)
    {
      meiro_row_split (line->text, separator, search->cells);

      /* A spreadsheet pads its title with empty cells. */
      gboolean is_title = count_used (search->cells) == 1 && strlen (line->text) > search->cells->len + 3;

      line->width = (int) search->cells->len;
      line->is_sure =
          line->width >= MEIRO_MIN_SIDE && !is_title && find_bad_cell (search->cells, separator) == NULL;
      line->is_flawed = !line->is_sure && !is_title && meiro_separator_is_delimiter (separator)
                        && 3 * count_keys (search->cells) >= 2 * line->width;
      n_rows += line->is_sure;
    }
  return n_rows;
}

/* A bad row is kept, so that it is reported rather than dropped or taken to part two levels. */
static void
mark_table_rows (Paragraph paragraph, MeiroSeparator separator)
{
  double least = separator == MEIRO_SEPARATOR_SPACED ? 1 : MIN_ROW_SHARE * find_usual_width (paragraph);

  for (int i = 0, n; i < paragraph.length; i += n)
    {
      n = count_alike (paragraph, i);
      for (int j = i; j < i + n; j++)
        {
          Line *line = &paragraph.lines[j];
          gboolean is_inside = j > 0 && j + 1 < paragraph.length && line[-1].is_sure && line[1].is_sure;

          line->is_row = line->width >= least ? line->is_sure || is_inside || (line->is_flawed && n > 1)
                                              : line->is_sure && n >= MEIRO_MIN_SIDE;
        }
    }
}

static gboolean
is_all_own_characters (const Search *search, Paragraph paragraph)
{
  for (int i = 0; i < paragraph.length; i++)
    if (paragraph.lines[i].is_sure
        && paragraph.lines[i].text[strspn (paragraph.lines[i].text, search->source->own_characters)] != '\0')
      return FALSE;
  return TRUE;
}

static gboolean
is_even_but_ragged (Paragraph paragraph)
{
  for (int i = 0; i < paragraph.length; i++)
    if (strlen (paragraph.lines[i].text) != strlen (paragraph.lines[0].text))
      return FALSE;
  return count_alike (paragraph, 0) < paragraph.length;
}

/* The rows that spaces part into the usual number of cells. */
static int
count_aligned (Search *search, Paragraph paragraph)
{
  int n_rows = 0;

  measure_table (search, paragraph, MEIRO_SEPARATOR_ALIGNED);

  int usual = find_usual_width (paragraph);

  for (int i = 0; i < paragraph.length; i++)
    n_rows += paragraph.lines[i].is_sure && paragraph.lines[i].width == usual;
  return n_rows;
}

/* Also marks the rows. */
static MeiroSeparator
find_separator (Search *search, Paragraph paragraph)
{
  static const MeiroSeparator separators[] = { MEIRO_SEPARATOR_COMMA, MEIRO_SEPARATOR_SEMICOLON,
                                               MEIRO_SEPARATOR_TAB, MEIRO_SEPARATOR_SPACED,
                                               MEIRO_SEPARATOR_ALIGNED };
  int n_drawn = mark_character_rows (search, paragraph);

  for (gsize i = 0; i < G_N_ELEMENTS (separators); i++)
    {
      MeiroSeparator separator = separators[i];
      int n_aligned = separator == MEIRO_SEPARATOR_SPACED ? count_aligned (search, paragraph) : 0;
      int n_rows = measure_table (search, paragraph, separator);
      /* Many a row of characters also has spaces between them, so nearly all must. */
      double least = n_drawn * (meiro_separator_is_delimiter (separator) ? 0.5 : 0.9);
      gboolean may_be_cell = separator == MEIRO_SEPARATOR_ALIGNED
                             || (separator == MEIRO_SEPARATOR_COMMA && is_even_but_ragged (paragraph));

      if (n_rows >= MAX (2, n_aligned) && n_rows > least
          && !(may_be_cell && is_all_own_characters (search, paragraph)))
        {
          mark_table_rows (paragraph, separator);
          return separator;
        }
    }
  mark_character_rows (search, paragraph);
  return MEIRO_SEPARATOR_NONE;
}

static gboolean
is_like_code (const Search *search, const char *line)
{
  g_autofree char *text = g_strstrip (g_strdup (line));
  char last = text[0] != '\0' ? strrchr (text, '\0')[-1] : ' ';

  return (strchr (",;{", last) != NULL && strpbrk (text, "([{\"'=") != NULL)
         || (strchr (")]}", last) != NULL && strpbrk (text, ",\"'") != NULL)
         || (text[0] == '<' && last == '>' && (g_ascii_isalpha (text[1]) || text[1] == '/'))
         || strstr (text, " = ") != NULL || g_regex_match (search->code_or_data, text, 0, NULL);
}

static gboolean
is_mostly_code (const Search *search, Paragraph block)
{
  int n_code = 0;

  for (int i = 0; i < block.length; i++)
    n_code += is_like_code (search, block.lines[i].text);
  return 2 * n_code > block.length;
}

/* The white space before every row, unless spaces also pad the rows at their ends. */
static gsize
find_indent (Paragraph block)
{
  gsize indent = G_MAXSIZE;
  gboolean is_padded = TRUE;

  for (int i = 0; i < block.length; i++)
    {
      indent = MIN (indent, strspn (block.lines[i].text, " \t"));
      is_padded &= g_str_has_suffix (block.lines[i].text, " ");
    }
  return is_padded ? 0 : indent;
}

static void
check_table_row (MeiroCandidate *candidate, const Line *line, const GArray *cells, MeiroSeparator separator,
                 MeiroPoint first)
{
  const MeiroSpan *bad_cell = find_bad_cell (cells, separator);
  g_autofree char *text = bad_cell != NULL ? g_strndup (bad_cell->start, bad_cell->length) : NULL;
  g_autofree char *excerpt = bad_cell != NULL ? meiro_string_excerpt (text) : NULL;

  if (bad_cell != NULL)
    meiro_candidate_fail (candidate, line->number,
                          _ ("'%s' is not a cell of a table. Each is one character, a number or a word."),
                          excerpt);
  if (line->width != first.x && count_used (cells) != first.y)
    meiro_candidate_fail (candidate, line->number, _ ("This row has %d cells, but the first has %d."),
                          line->width, first.x);
}

/* A lone caption is a title, without the marks of a comment or a spreadsheet's empty cells. */
static char *
copy_title (const Search *search)
{
  const char *text = search->n_captions == 1 ? search->caption->text : "";
  const char *start = text + strspn (text, "#;/-=[ \t");
  int length = (int) strlen (start);

  while (length > 0 && strchr (",;:=-] \t", start[length - 1]) != NULL)
    length--;

  g_autofree char *title = g_strndup (start, length);

  return length < MEIRO_MAX_SIDE && g_regex_match_simple ("^(?!sep$)(?!\\d+ *[x×] *\\d+$).*\\pL", title, 0, 0)
             ? g_steal_pointer (&title)
             : NULL;
}

static void
add_block (Search *search, Paragraph block, MeiroSeparator separator)
{
  gboolean is_drawing = separator == MEIRO_SEPARATOR_NONE || separator == MEIRO_SEPARATOR_SPACED;
  gboolean is_whole = search->source->is_whole_text && (guint) block.length + 1 >= search->n_filled;
  gsize indent = is_drawing && !is_whole && !search->source->keeps_indent ? find_indent (block) : 0;
  MeiroPoint first = { 0 }; /* The first row's width, and its cells that are used. */

  if (block.length < MEIRO_MIN_SIDE || (is_drawing && is_mostly_code (search, block)))
    return;

  MeiroCandidate *candidate =
      meiro_candidate_new (separator == MEIRO_SEPARATOR_NONE ? MEIRO_TEXT_CHARACTERS : MEIRO_TEXT_TABLE);
  guint n_found = search->found->len;

  for (const Line *line = block.lines; line < block.lines + block.length; line++)
    {
      meiro_row_split (line->text + indent, separator, search->cells);
      if (line == block.lines)
        first = (MeiroPoint){ line->width, count_used (search->cells) };
      if (!is_drawing)
        check_table_row (candidate, line, search->cells, separator, first);
      meiro_candidate_add_row (candidate, (MeiroSpan *) search->cells->data, search->cells->len,
                               line->number);
    }
  candidate->is_even_array = search->source->keeps_indent && count_alike (block, 0) == (int) search->n_filled;
  candidate->title = search->source->is_whole_text ? copy_title (search) : NULL;
  /* Lines of words may chance to have as many each. */
  meiro_candidate_offer (
      candidate,
      is_whole && count_alike (block, 0) == block.length
          && (separator != MEIRO_SEPARATOR_ALIGNED || strlen (block.lines->text) < 5UL * first.x),
      search->found);
  search->n_captions = search->found->len > n_found ? 0 : search->n_captions + block.length;
}

static gboolean
is_ruled (const char *text)
{
  return text[strspn (text, (char[]){ text[0], '\0' })] == '\0';
}

/* Two runs of like rows that differ in width are two levels. Rows of characters may be ragged, so there the
 * runs must also meet wall to wall. */
static int
measure_block (Paragraph rest, MeiroSeparator separator)
{
  int length = 0;
  int n_before = 0;

  while (length < rest.length && rest.lines[length].is_row)
    {
      int n = 1;

      while (length + n < rest.length && rest.lines[length + n].is_row
             && rest.lines[length + n].width == rest.lines[length].width)
        n++;
      if (MIN (n, n_before) >= MEIRO_MIN_SIDE && separator != MEIRO_SEPARATOR_SPACED
          && (separator != MEIRO_SEPARATOR_NONE
              || (is_ruled (rest.lines[length].text) && is_ruled (rest.lines[length - 1].text))))
        break;
      length += n;
      n_before = n;
    }
  return length;
}

static void
search_paragraph (Search *search, Paragraph paragraph)
{
  MeiroSeparator separator =
      paragraph.length >= MEIRO_MIN_SIDE ? find_separator (search, paragraph) : MEIRO_SEPARATOR_NONE;

  for (int i = 0, n; i < paragraph.length; i += MAX (n, 1))
    {
      n = measure_block ((Paragraph){ paragraph.lines + i, paragraph.length - i }, separator);
      if (n >= MEIRO_MIN_SIDE)
        add_block (search, (Paragraph){ paragraph.lines + i, n }, separator);
      else
        {
          search->caption = &paragraph.lines[i];
          search->n_captions += MAX (n, 1);
        }
    }
}

static gboolean
are_as_long (const char *a, const char *b)
{
  return g_utf8_strlen (a, -1) == g_utf8_strlen (b, -1);
}

/* A line of spaces is a row if it is as long as the row next to it. */
static gboolean *
find_filled_lines (const MeiroGridLines *source)
{
  gboolean *is_filled = g_new0 (gboolean, source->n_lines + 1);

  for (guint i = 0; i < source->n_lines; i++)
    is_filled[i] = !meiro_line_is_spaces (source->text[i])
                   || (i > 0 && is_filled[i - 1] && are_as_long (source->text[i], source->text[i - 1]));
  for (guint i = source->n_lines; i-- > 0;)
    is_filled[i] = is_filled[i] || (is_filled[i + 1] && are_as_long (source->text[i], source->text[i + 1]));
  return is_filled;
}

void
meiro_line_grids_find (const MeiroGridLines *source, GPtrArray *found)
{
  g_autofree gboolean *is_filled = find_filled_lines (source);
  g_autofree Line *lines = g_new (Line, source->n_lines + 1);
  g_autoptr (GArray) cells = meiro_spans_new ();
  g_autoptr (GRegex) code_or_data = g_regex_new (CODE_OR_DATA, 0, 0, NULL);
  Search search = { source, found, cells, code_or_data };
  /* Line ends that were converted twice leave a blank line after every row. */
  gboolean is_double_spaced = TRUE;

  for (guint i = 0; i < source->n_lines; i++)
    if (is_filled[i])
      {
        lines[search.n_filled++] = (Line){ source->text[i], source->first_line + i };
        is_double_spaced &= !is_filled[i + 1];
      }
  for (guint first = 0, end = 1; first < search.n_filled; end++)
    if (end == search.n_filled || (lines[end].number > lines[end - 1].number + 1 + is_double_spaced))
      {
        search_paragraph (&search, (Paragraph){ lines + first, (int) (end - first) });
        first = end;
      }
}
