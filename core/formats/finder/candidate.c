#include "core/formats/finder/candidate.h"

#include "core/formats/native/pack-file.h"

#define EMPTY 0
#define MAX_KEPT_SIDE (2 * MEIRO_MAX_SIDE)
#define FEW_KEYS 6
/* In prose, about one letter in thirty is the same as the next. */
#define MIN_AGREEMENT 0.15
#define MIN_NUMBERED_LINE 5

MeiroCandidate *
meiro_candidate_new (MeiroTextForm form)
{
  MeiroCandidate candidate = { form, .rows = g_array_new (FALSE, FALSE, sizeof (MeiroCandidateRow)),
                               .cells = g_array_new (FALSE, FALSE, sizeof (guint16)),
                               .names = g_ptr_array_new_with_free_func (g_free),
                               .index = g_hash_table_new (g_str_hash, g_str_equal) };

  g_ptr_array_add (candidate.names, g_strdup (" "));
  return g_memdup2 (&candidate, sizeof candidate);
}

void
meiro_candidate_free (MeiroCandidate *candidate)
{
  g_free (candidate->title);
  g_free (candidate->fault);
  g_array_unref (candidate->rows);
  g_array_unref (candidate->cells);
  g_hash_table_unref (candidate->index);
  g_ptr_array_unref (candidate->names);
  g_free (candidate);
}

void
meiro_candidate_fail (MeiroCandidate *candidate, guint line, const char *format, ...)
{
  va_list arguments;

  if (candidate->fault != NULL)
    return;
  va_start (arguments, format);
  candidate->fault = g_strdup_vprintf (format, arguments);
  candidate->fault_line = line;
  va_end (arguments);
}

/* Programs for numbers write 1 as 1.0 or 1.000e+00. */
static char *
copy_name (MeiroSpan span)
{
  char *name = g_strndup (span.start, span.length);
  char *end = name;
  double number = span.length > 1 && strchr (name, '.') != NULL ? g_ascii_strtod (name, &end) : 0;

  if (end == name || *end != '\0' || !(ABS (number) < G_MAXINT) || number != (int) number)
    return name;
  g_free (name);
  return g_strdup_printf ("%d", (int) number);
}

static guint16
intern (MeiroCandidate *candidate, MeiroSpan span)
{
  g_autofree char *name = copy_name (span);
  guint key = GPOINTER_TO_UINT (g_hash_table_lookup (candidate->index, name));

  if (key > 0 || span.length == 0 || candidate->names->len > 2 * MEIRO_MAX_KEYS)
    return key;
  g_hash_table_insert (candidate->index, name, GUINT_TO_POINTER (candidate->names->len));
  g_ptr_array_add (candidate->names, g_steal_pointer (&name));
  return candidate->names->len - 1;
}

void
meiro_candidate_add_row (MeiroCandidate *candidate, const MeiroSpan *cells, guint n_cells, guint line)
{
  MeiroCandidateRow row = { candidate->cells->len, (int) MIN (n_cells, MAX_KEPT_SIDE), line };
  guint16 key = EMPTY;

  if (candidate->height++ == 0)
    candidate->first_line = line;
  candidate->last_line = line;
  candidate->width = MAX (candidate->width, (int) n_cells);
  if (candidate->height > MAX_KEPT_SIDE)
    return;
  g_array_append_val (candidate->rows, row);
  for (int x = 0; x < row.length; x++)
    {
      if (x == 0 || !meiro_span_equal (cells[x], cells[x - 1]))
        key = intern (candidate, cells[x]);
      g_array_append_val (candidate->cells, key);
    }
}

static const MeiroCandidateRow *
row_at (const MeiroCandidate *candidate, int y)
{
  return &g_array_index (candidate->rows, MeiroCandidateRow, y);
}

static guint16
key_at (const MeiroCandidate *candidate, int x, int y)
{
  const MeiroCandidateRow *row = row_at (candidate, y);

  return x < row->length ? g_array_index (candidate->cells, guint16, row->first + x) : EMPTY;
}

/* Whether it has few keys, or else cells that are often like those beside and above them. */
static gboolean
is_like_level (const MeiroCandidate *candidate)
{
  guint space = GPOINTER_TO_UINT (g_hash_table_lookup (candidate->index, " "));
  guint n_keys = candidate->names->len - 1;
  gboolean has_empty = FALSE;
  int n_marks = 0;
  int n_across = 0;
  int n_down = 0;

  for (int y = 0; y < (int) candidate->rows->len; y++)
    for (int x = 0; x < row_at (candidate, y)->length; x++)
      {
        guint16 key = key_at (candidate, x, y);

        has_empty |= key == EMPTY;
        if (key == EMPTY || key == space)
          continue;
        n_marks++;
        n_across += x > 0 && key == key_at (candidate, x - 1, y);
        n_down += y > 0 && key == key_at (candidate, x, y - 1);
      }
  if (n_keys + has_empty < 2 || n_keys > (candidate->is_even_array ? 0.5 : 0.4) * candidate->cells->len)
    return FALSE;
  /* Narrower arrays are as likely to hold colours or rectangles. */
  if (candidate->is_even_array && candidate->width > 4)
    return TRUE;
  return (n_keys <= FEW_KEYS || candidate->is_even_array ? MAX (n_across, n_down) : MIN (n_across, n_down))
         >= MIN_AGREEMENT * n_marks;
}

void
meiro_candidate_offer (MeiroCandidate *candidate, gboolean is_whole_text, GPtrArray *found)
{
  gboolean holds_colours = candidate->width <= 4 && g_hash_table_contains (candidate->index, "255");
  gboolean is_large_enough = MIN (candidate->width, candidate->height) >= MEIRO_MIN_SIDE && !holds_colours;

  candidate->is_doubtful = is_large_enough && !is_whole_text && !is_like_level (candidate);
  /* There is room for more than a set may hold, since some will turn out not to be levels. */
  if (is_large_enough && found->len < (candidate->is_doubtful ? 2 : 4) * MEIRO_MAX_PACK_LEVELS
      && (!candidate->is_doubtful || (candidate->form == MEIRO_TEXT_CHARACTERS && candidate->names->len > 2)))
    g_ptr_array_add (found, candidate);
  else
    meiro_candidate_free (candidate);
}

double
meiro_candidate_share_in (const MeiroCandidate *candidate, const MeiroCandidate *other)
{
  g_autofree gboolean *is_shared = g_new (gboolean, candidate->names->len);
  guint n_shared = 0;

  for (guint key = 0; key < candidate->names->len; key++)
    is_shared[key] = key == EMPTY || g_hash_table_contains (other->index, candidate->names->pdata[key]);
  for (guint i = 0; i < candidate->cells->len; i++)
    n_shared += is_shared[g_array_index (candidate->cells, guint16, i)];
  return (double) n_shared / candidate->cells->len;
}

/* A number, or a spreadsheet's column counted from 0 for A. Otherwise -1. */
static int
read_label (const char *name)
{
  gint64 number = -1;

  if (g_ascii_isalpha (name[0]) && name[1] == '\0')
    return g_ascii_tolower (name[0]) - 'a';
  if (g_ascii_isupper (name[0]) && g_ascii_isupper (name[1]) && name[2] == '\0')
    return 26 * (name[0] - 'A' + 1) + name[1] - 'A';
  g_ascii_string_to_signed (name, 10, 0, MEIRO_MAX_SIDE, &number, NULL);
  return (int) number;
}

/* Whether a table's first row or column counts upward, as the labels of its columns or rows do. */
static gboolean
is_numbered (const MeiroCandidate *candidate, MeiroRect area, MeiroDirection along)
{
  int length = meiro_direction_is_vertical (along) ? area.height : area.width;
  int previous = 0;

  for (int i = 1; i < length; i++)
    {
      MeiroPoint at = meiro_point_move ((MeiroPoint){ area.x, area.y }, along, i);
      const char *name = candidate->names->pdata[key_at (candidate, at.x, at.y)];
      int number = read_label (name);

      /* Labels start at 0, 1 or A, and a row of wall tiles in order seldom does. */
      if (number < 0 || (i == 1 ? number > 1 : number != previous + 1))
        return FALSE;
      previous = number;
    }
  return length >= MIN_NUMBERED_LINE;
}

/* Spaces after a wall that runs down the whole right side are stray, unless the rows begin with spaces too.
 */
static int
find_drawn_width (const MeiroCandidate *candidate)
{
  guint space = GPOINTER_TO_UINT (g_hash_table_lookup (candidate->index, " "));
  int width = 0;
  int n_walled = 0;

  for (int y = 0; y < candidate->height; y++)
    for (int x = width; x < row_at (candidate, y)->length; x++)
      width = key_at (candidate, x, y) != space ? x + 1 : width;
  for (int y = 0; y < candidate->height && width > 0; y++)
    n_walled += key_at (candidate, 0, y) != space && key_at (candidate, width - 1, y) != space
                && key_at (candidate, width - 1, y) != EMPTY;
  return 4 * n_walled > 3 * candidate->height && width >= MEIRO_MIN_SIDE ? width : candidate->width;
}

/* A spreadsheet also saves the empty rows and columns round what is drawn, and may label them. */
static MeiroRect
find_drawn_area (const MeiroCandidate *candidate)
{
  MeiroRect area = { 0 };

  if (MAX (candidate->width, candidate->height) > MAX_KEPT_SIDE || candidate->form > MEIRO_TEXT_TABLE)
    return (MeiroRect){ 0, 0, candidate->width, candidate->height };
  if (candidate->form == MEIRO_TEXT_CHARACTERS)
    return (MeiroRect){ 0, 0, find_drawn_width (candidate), candidate->height };
  for (int y = 0; y < candidate->height; y++)
    for (int x = 0; x < row_at (candidate, y)->length; x++)
      if (key_at (candidate, x, y) != EMPTY)
        area = meiro_rect_union (area, (MeiroRect){ x, y, 1, 1 });

  int n_columns = is_numbered (candidate, area, MEIRO_DOWN);
  int n_rows = is_numbered (candidate, area, MEIRO_RIGHT);

  return (MeiroRect){ area.x + n_columns, area.y + n_rows, area.width - n_columns, area.height - n_rows };
}

gboolean
meiro_candidate_fill (const MeiroCandidate *candidate, MeiroSourceGrid *grid, GError **error)
{
  MeiroRect area = find_drawn_area (candidate);

  if (!meiro_level_check_size (area.width, area.height, error))
    return FALSE;
  grid->width = area.width;
  grid->height = area.height;
  grid->text_form = candidate->form;
  grid->quoting = candidate->quoting;

  guint16 *place = meiro_source_grid_add_layer (grid);
  g_autofree int *keys = g_new0 (int, candidate->names->len); /* Each is one more than the grid's. */

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        guint16 key = key_at (candidate, x, y);

        if (keys[key] == 0)
          keys[key] = 1 + meiro_source_grid_add_text_key (grid, candidate->names->pdata[key], error);
        if (keys[key] == 0)
          return FALSE;
        *place++ = keys[key] - 1;
      }
  return TRUE;
}
