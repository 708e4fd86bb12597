/* Code has other arrays beside its levels, and text has ruled lines and logos. So the largest candidate is
 * taken to be a level, and with it those that are written in the same way and the same keys. */
#include "core/formats/finder/grid-finder.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/finder/code-grids.h"
#include "core/formats/finder/line-grids.h"
#include "core/formats/finder/margins.h"
#include "core/formats/io/file.h"
#include "core/formats/native/pack-file.h"

#include <glib/gi18n.h>

#define MIN_SHARED_KEYS 0.6
#define MIN_SURE_SIDE 5

static GPtrArray *
candidates_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) meiro_candidate_free);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return (int) (*(MeiroCandidate *const *) a)->first_line - (int) (*(MeiroCandidate *const *) b)->first_line;
}

static gboolean
find_in_code (const MeiroLines *lines, const char *own_characters, GPtrArray *found, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < lines->end; i++)
    g_string_append_c (g_string_append (text, lines->text[i]), '\n');
  return meiro_code_grids_find (text->str, own_characters, found, error);
}

/* NULL if all are doubtful. */
static MeiroCandidate *
find_largest (const GPtrArray *found)
{
  MeiroCandidate *largest = NULL;

  for (guint i = 0; i < found->len; i++)
    {
      MeiroCandidate *candidate = found->pdata[i];

      if (!candidate->is_doubtful && (largest == NULL || candidate->cells->len > largest->cells->len))
        largest = candidate;
    }
  return largest;
}

/* Lines that hold an array are not also read as characters. */
static void
find_in_other_lines (const MeiroLines *lines, const char *own_characters, GPtrArray *found)
{
  g_autofree char **rest = g_memdup2 (lines->text, (lines->end + 1) * sizeof *lines->text);

  for (guint i = 0; i < found->len; i++)
    {
      const MeiroCandidate *candidate = found->pdata[i];

      for (guint line = candidate->first_line;
           !candidate->is_doubtful && line <= MIN (candidate->last_line, lines->end); line++)
        rest[line] = "";
    }

  g_auto (GStrv) stripped = meiro_margins_strip (rest, lines->end);

  meiro_line_grids_find (&(MeiroGridLines){ stripped, lines->end,
                                            .is_whole_text = find_largest (found) == NULL,
                                            .own_characters = own_characters },
                         found);
}

static gboolean
is_code (const MeiroCandidate *candidate)
{
  return candidate->form == MEIRO_TEXT_BRACKETS || candidate->form == MEIRO_TEXT_BRACES;
}

/* Code also keeps small sprites and tables in the same numbers. Its levels that are strings can be any size.
 */
static gboolean
is_fellow (const MeiroCandidate *candidate, const MeiroCandidate *largest)
{
  gboolean is_listed_with = candidate->list != 0 && candidate->list == largest->list;
  gboolean is_small = !is_listed_with && 6 * candidate->cells->len < largest->cells->len
                      && g_hash_table_contains (candidate->index, "0");

  return is_code (candidate) == is_code (largest)
         && !(is_small && MIN (candidate->width, candidate->height) < 9)
         && meiro_candidate_share_in (candidate, largest) >= (candidate->is_doubtful ? 0.85 : MIN_SHARED_KEYS)
         && meiro_candidate_share_in (largest, candidate) >= MIN_SHARED_KEYS / 2;
}

static GPtrArray *
choose_levels (GPtrArray *found)
{
  GPtrArray *levels = candidates_new ();
  MeiroCandidate *largest = find_largest (found);

  for (guint i = found->len; i-- > 0;)
    if (found->pdata[i] == largest || is_fellow (found->pdata[i], largest))
      g_ptr_array_insert (levels, 0, g_ptr_array_steal_index (found, i));
  g_ptr_array_sort (levels, compare_lines);
  return levels;
}

static gboolean
is_row_of (const char *line, const MeiroCandidate *level)
{
  g_autoptr (GArray) cells = meiro_spans_new ();
  g_autoptr (MeiroCandidate) row = meiro_candidate_new (level->form);
  const char *delimiter = strpbrk (line, ",;\t");

  meiro_row_split (line,
                   level->form == MEIRO_TEXT_CHARACTERS ? MEIRO_SEPARATOR_NONE
                   : delimiter != NULL                  ? (MeiroSeparator) *delimiter
                                                        : MEIRO_SEPARATOR_ALIGNED,
                   cells);
  meiro_candidate_add_row (row, (MeiroSpan *) cells->data, cells->len, 0);
  return row->width == level->width
         && strstr (line, level->names->pdata[MIN (1, level->names->len - 1)]) != NULL
         && meiro_candidate_share_in (row, level) > 0.75;
}

/* Rows that a blank line has cut off from their level must not be dropped as a header or a footer. Returns
 * that line, or -1. The search ends before `limit`. */
static int
find_cut (const MeiroLines *lines, const MeiroCandidate *level, int step, int limit)
{
  int blank = (int) (step > 0 ? level->last_line : level->first_line) + step;
  int line = blank;

  while (line != limit && meiro_line_is_spaces (lines->text[line]))
    line += step;
  return line != limit && line != blank && is_row_of (lines->text[line], level) ? blank : -1;
}

static gboolean
check_level (const MeiroLines *lines, const GPtrArray *levels, guint index, GError **error)
{
  const MeiroCandidate *level = levels->pdata[index];

  if (level->fault != NULL)
    return meiro_lines_fail (lines, level->fault_line, error, MEIRO_ERROR_BAD_ROW, level->fault);
  if (is_code (level))
    return TRUE;

  int before = index > 0 ? (int) ((MeiroCandidate *) levels->pdata[index - 1])->last_line : -1;
  guint after =
      index + 1 < levels->len ? ((MeiroCandidate *) levels->pdata[index + 1])->first_line : lines->end;
  int cut = MAX (find_cut (lines, level, -1, before), find_cut (lines, level, 1, (int) after));

  return cut < 0
         || meiro_lines_fail (lines, cut, error, MEIRO_ERROR_INVALID,
                              _ ("There is a blank line inside the grid. Remove it, or fill it with cells."));
}

static void
note_other_lines (const MeiroLines *lines, const GPtrArray *levels, char **notes)
{
  int n_others = 0;

  for (guint i = 0; i < lines->end; i++)
    n_others += !meiro_line_is_spaces (lines->text[i]);
  for (guint i = 0; i < levels->len; i++)
    n_others -= ((MeiroCandidate *) levels->pdata[i])->height
                + (((MeiroCandidate *) levels->pdata[i])->title != NULL);
  /* One is nearly always the size. */
  if (n_others > 1 && !is_code (levels->pdata[0]))
    meiro_string_add_line (notes, _ ("Lines that are no part of a grid × %d: left out."), n_others);
}

static void
note_other_arrays (const GPtrArray *others, char **notes)
{
  int n_arrays = 0;

  for (guint i = 0; i < others->len; i++)
    {
      const MeiroCandidate *other = others->pdata[i];

      n_arrays +=
          is_code (other) && !other->is_doubtful && MIN (other->width, other->height) >= MIN_SURE_SIDE;
    }
  if (n_arrays > 0)
    meiro_string_add_line (notes, _ ("Arrays that are unlike the largest × %d: left out."), n_arrays);
}

/* Any long text has a few short lines that are alike. A set of small levels fills its text. */
static gboolean
are_stray (const GPtrArray *found, const MeiroLines *lines)
{
  const MeiroCandidate *largest = find_largest (found);
  guint n_rows = 0;

  for (guint i = 0; i < found->len; i++)
    n_rows += is_fellow (found->pdata[i], largest) ? ((MeiroCandidate *) found->pdata[i])->height : 0;
  return MIN (largest->width, largest->height) < MIN_SURE_SIDE
         && lines->end > MAX (20U * largest->height, 4 * n_rows);
}

GPtrArray *
meiro_grid_finder_find (const MeiroLines *lines, const char *own_characters, char **notes, GError **error)
{
  g_autoptr (GPtrArray) found = candidates_new ();

  if (!find_in_code (lines, own_characters, found, error))
    return meiro_file_fail (lines->name, error);
  find_in_other_lines (lines, own_characters, found);
  if (find_largest (found) == NULL || are_stray (found, lines))
    {
      g_set_error_literal (
          error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
          _ ("There is no grid in this text. A level needs three or more rows of three or more cells."));
      return meiro_file_fail (lines->name, error);
    }

  g_autoptr (GPtrArray) levels = choose_levels (found);

  if (levels->len > MEIRO_MAX_PACK_LEVELS)
    {
      g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_TOO_LARGE,
                   _ ("The text has more than the limit of %d levels."), MEIRO_MAX_PACK_LEVELS);
      return meiro_file_fail (lines->name, error);
    }
  for (guint i = 0; i < levels->len; i++)
    if (!check_level (lines, levels, i, error))
      return NULL;
  note_other_lines (lines, levels, notes);
  note_other_arrays (found, notes);
  return g_steal_pointer (&levels);
}
