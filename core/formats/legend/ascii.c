#include "core/formats/legend/ascii.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/export-reduction.h"
#include "core/formats/io/file.h"
#include "core/formats/legend/import.h"
#include "core/formats/legend/text-table.h"
#include "core/formats/native/text.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

#define GROUP_LINE "^\\[[A-Za-z][\\w -]+\\]$"
/* A size, or the line by which a spreadsheet names its separator. */
#define PREAMBLE "^(\\s*\\d{1,3}[ \\t,x×]+\\d{1,3}\\s*|sep=.?)$"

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

/* A title differs in length from the next line, and precedes a blank or has half its characters in no row. */
static gboolean
starts_with_title (const MeiroLines *lines)
{
  const char *line = lines->text[lines->first];
  gboolean has_letter = FALSE;
  int non_cell_excess = 0;

  if (lines->end - lines->first < 2 || strlen (line) > MEIRO_MAX_SIDE)
    return FALSE;
  for (const char *at = line; *at != '\0'; at = g_utf8_next_char (at))
    {
      gboolean is_cell = FALSE;

      for (guint i = lines->first + 1; i < MIN (lines->end, MEIRO_MAX_SIDE) && !is_cell; i++)
        is_cell = g_utf8_strchr (lines->text[i], LONGEST_ROW, g_utf8_get_char (at)) != NULL;
      has_letter |= g_unichar_isalpha (g_utf8_get_char (at));
      non_cell_excess += is_cell ? -1 : 1;
    }

  const char *next = lines->text[lines->first + 1];

  return has_letter && !are_as_long (line, next) && (is_spaces (next) || non_cell_excess >= 0);
}

static int
our_cell (const MeiroSourceGrid *grid, int format, const char *name)
{
  const MeiroLevelType *type = grid->type;

  for (int cell = 0; name[1] == '\0' && cell < type->n_cells; cell++)
    if (type->cells[cell].format <= format && strcasestr (type->cells[cell].glyphs, name) != NULL)
      return cell;
  return MEIRO_UNKNOWN;
}

static gboolean
check_extent (const MeiroLines *lines, GError **error)
{
  int height = (int) (lines->end - lines->first);
  int longest = 0;

  for (guint i = lines->first; i < lines->end; i++)
    longest = MAX (longest, (int) g_utf8_strlen (lines->text[i], -1));
  if ((longest <= LONGEST_ROW && height <= MEIRO_MAX_SIDE) || meiro_level_check_size (longest, height, error))
    return TRUE;
  meiro_file_prefix_error (error, lines->name);
  return FALSE;
}

static gboolean
is_all_our_characters (const MeiroLines *lines, const MeiroSourceGrid *grid, int format)
{
  for (guint i = lines->first; i < lines->end; i++)
    for (const char *at = lines->text[i]; *at != '\0'; at++)
      if (our_cell (grid, format, (char[]){ *at, '\0' }) == MEIRO_UNKNOWN)
        return FALSE;
  return TRUE;
}

static gboolean
is_even_but_no_table (const MeiroLines *lines)
{
  g_autoptr (GPtrArray) rows = meiro_table_split (lines, MEIRO_TABLE_COMMA, NULL);

  for (guint i = lines->first; i < lines->end; i++)
    if (strlen (lines->text[i]) != strlen (lines->text[lines->first]))
      return FALSE;
  return rows == NULL;
}

/* Among our own characters, spaces and commas are floor too. */
static MeiroSeparator
find_separator (const MeiroLines *lines, const MeiroSourceGrid *grid, int format)
{
  MeiroSeparator separator = meiro_table_find_separator (lines);
  gboolean may_be_floor =
      separator == MEIRO_TABLE_ALIGNED || (separator == MEIRO_TABLE_COMMA && is_even_but_no_table (lines));

  return may_be_floor && is_all_our_characters (lines, grid, format) ? MEIRO_TABLE_NONE : separator;
}

static gboolean
fill (MeiroSourceGrid *grid, int format, const GPtrArray *rows, GError **error)
{
  grid->height = (int) rows->len;
  for (guint y = 0; y < rows->len; y++)
    grid->width = MAX (grid->width, (int) ((const GPtrArray *) rows->pdata[y])->len);
  if (!meiro_level_check_size (grid->width, grid->height, error))
    return FALSE;

  guint16 *place = meiro_source_grid_add_layer (grid);

  for (guint y = 0; y < rows->len; y++)
    for (guint x = 0; x < (guint) grid->width; x++)
      {
        const GPtrArray *row = rows->pdata[y];
        const char *name = x < row->len ? row->pdata[x] : " ";
        int key = meiro_source_grid_add_key (grid, name, our_cell (grid, format, name), error);

        if (key < 0)
          return FALSE;
        *place++ = key;
      }
  return TRUE;
}

/* A line of spaces is a row of cells, but an empty line might separate two mazes. */
static gboolean
check_for_blank_lines (const MeiroLines *lines, GError **error)
{
  for (guint i = lines->first; i < lines->end; i++)
    if (lines->text[i][0] == '\0')
      return meiro_lines_fail (
          lines, i, error, MEIRO_ERROR_INVALID,
          _ ("There is a blank line inside the grid. Remove it, or fill it with cells."));
  return TRUE;
}

/* Spaces at the end of a row are cells, and often a tunnel. So are tabs, in a row that they divide. */
static void
restore_spaces (const MeiroSource *source, const MeiroLines *lines)
{
  g_auto (GStrv) untrimmed = meiro_lines_split_untrimmed (source->name, source->bytes, NULL);

  for (guint i = lines->first; i < lines->end; i++)
    if (g_str_has_prefix (untrimmed[i], lines->text[i])
        && (is_spaces (untrimmed[i] + strlen (lines->text[i])) || strchr (lines->text[i], '\t') != NULL))
      {
        g_free (lines->text[i]);
        lines->text[i] = g_strdup (untrimmed[i]);
      }
}

/* Trims blank lines from both ends, except rows of spaces that are as long as the row next to them. */
static void
trim (MeiroLines *lines)
{
  MeiroLines drawn = *lines;

  while (drawn.first < drawn.end && is_spaces (drawn.text[drawn.first]))
    drawn.first++;
  while (drawn.first < drawn.end && is_spaces (drawn.text[drawn.end - 1]))
    drawn.end--;
  while (drawn.first < drawn.end && drawn.first > lines->first
         && are_as_long (drawn.text[drawn.first - 1], drawn.text[drawn.first]))
    drawn.first--;
  while (drawn.first < drawn.end && drawn.end < lines->end
         && are_as_long (drawn.text[drawn.end], drawn.text[drawn.end - 1]))
    drawn.end++;
  *lines = drawn;
}

/* A spreadsheet pads its title with empty cells. */
static void
offer_title (MeiroSourceGrid *grid, char *line)
{
  for (char *end = line + strlen (line); end > line && strchr (",;\t", end[-1]) != NULL;)
    *--end = '\0';
  meiro_header_offer_title (&grid->header, line);
}

/* `separator` is set once it is known, even when the table then has an error. */
static MeiroSourceGrid *
read_grid (const MeiroSource *source, MeiroSeparator *separator, GError **error)
{
  g_auto (GStrv) text = meiro_lines_split (source->name, source->bytes, error);
  g_autoptr (MeiroSourceGrid) grid =
      meiro_source_grid_new (MEIRO_KEYS_CHARACTERS, meiro_source_assumed_type (source));

  if (text == NULL)
    return NULL;

  MeiroLines lines = { source->name, text, 0, g_strv_length (text) };
  MeiroLines settings = lines;

  meiro_text_remove_fences (&lines);
  while (settings.first < settings.end
         && (text[settings.first][0] != '[' || settings.first > 2 * MEIRO_MAX_SIDE
             || !g_regex_match_simple (GROUP_LINE, text[settings.first], 0, 0)))
    settings.first++;
  lines.end = settings.first;
  if (!meiro_header_parse (&grid->header, &settings, error))
    return NULL;
  if (grid->header.type != NULL)
    grid->type = grid->header.type;

  restore_spaces (source, &lines);
  trim (&lines);
  if (lines.first < lines.end && g_regex_match_simple (PREAMBLE, text[lines.first], 0, 0))
    lines.first++;
  else if (lines.first < lines.end && starts_with_title (&lines))
    offer_title (grid, text[lines.first++]);
  trim (&lines);
  if (!check_for_blank_lines (&lines, error) || !check_extent (&lines, error))
    return NULL;
  int format = meiro_header_get_cell_format (&grid->header, source->name);

  *separator = find_separator (&lines, grid, format);

  g_autoptr (GPtrArray) rows = meiro_table_split (&lines, *separator, error);

  if (rows == NULL)
    return NULL;
  return fill (grid, format, rows, error) ? meiro_source_grid_finish (g_steal_pointer (&grid))
                                          : meiro_file_fail (source->name, error);
}

MeiroSourceGrid *
meiro_ascii_read_grid (const MeiroSource *source, GError **error)
{
  return read_grid (source, &(MeiroSeparator){ MEIRO_TABLE_NONE }, error);
}

/* Whether trailing spaces pad the lines to a rectangle. Stray spaces would not. */
static gboolean
is_padded (const MeiroSource *source)
{
  g_auto (GStrv) text = meiro_lines_split_untrimmed (source->name, source->bytes, NULL);
  MeiroLines lines = { source->name, text, 0, text != NULL ? g_strv_length (text) : 0 };
  gboolean has_spaces = FALSE;

  trim (&lines);
  for (guint i = lines.first; i < lines.end; i++)
    {
      if (!are_as_long (text[i], text[lines.first]))
        return FALSE;
      has_spaces |= g_str_has_suffix (text[i], " ");
    }
  return has_spaces;
}

MeiroLevel *
meiro_ascii_read (const MeiroSource *source, GError **error)
{
  MeiroSeparator separator = MEIRO_TABLE_NONE;
  g_autoptr (GError) cause = NULL;
  g_autoptr (MeiroSourceGrid) grid = read_grid (source, &separator, &cause);
  gboolean is_table = separator != MEIRO_TABLE_NONE;

  if (grid != NULL && (is_table || is_padded (source)))
    {
      MeiroLevel *level = meiro_import (grid, NULL, FALSE, source->omissions, &cause);

      if (level != NULL)
        return level;
      meiro_file_prefix_error (&cause, source->name);
    }
  if (!is_table)
    return meiro_text_read_any (source, error);
  g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

static GBytes *
write_rows (const MeiroLevel *level, const char *const *keys)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < meiro_level_area (level); i++)
    g_string_append (g_string_append (text, keys[level->cells[i]]), (i + 1) % level->width == 0 ? "\n" : "");
  return g_string_free_to_bytes (text);
}

/* Bare rows name no game, so some would be read back wrongly. Those are written with their settings. */
static void
export_in_our_characters (MeiroExport *export)
{
  const MeiroLevel *level = export->level;
  char glyphs[G_MAXUINT8 + 1][2] = { 0 };
  const char *keys[G_MAXUINT8 + 1] = { 0 };

  for (int cell = 0; cell < level->type->n_cells; cell++)
    {
      glyphs[cell][0] = level->type->cells[cell].glyphs[0];
      keys[cell] = glyphs[cell];
    }

  g_autoptr (GBytes) rows = write_rows (level, keys);
  g_autoptr (MeiroLevel) again = meiro_ascii_read (&(MeiroSource){ "", rows }, NULL);

  if (again != NULL)
    meiro_settings_share (again, level->settings, level->comments);
  if (again == NULL || !meiro_level_equal (again, level))
    {
      export->bytes = meiro_text_write (level);
      return;
    }
  meiro_export_drop_settings (export);
  export->bytes = g_steal_pointer (&rows);
}

gboolean
meiro_ascii_export (MeiroExport *export, GError **error)
{
  const MeiroLegend *legend = export->legend;
  const MeiroLevelType *type = export->level->type;
  const char *keys[G_MAXUINT8 + 1] = { 0 };

  if (legend == NULL)
    {
      export_in_our_characters (export);
      return TRUE;
    }
  for (guint i = 0; i < legend->keys->len; i++)
    if (g_utf8_strlen (legend->keys->pdata[i], -1) != 1
        || g_unichar_iscntrl (g_utf8_get_char (legend->keys->pdata[i])))
      {
        g_autofree char *excerpt = meiro_string_excerpt (legend->keys->pdata[i]);

        return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("'%s' in the legend is not one character."),
                           excerpt);
      }
  meiro_export_drop_settings (export);
  if (type != meiro_game_default ()->level_type)
    /* Translators: what a game's level is called. */
    meiro_export_note (export, _ ("The file does not say that it is a %s. Only --legend can read it back."),
                       _ (type->noun));
  if (!meiro_export_reduce (export, legend, "*", keys, error))
    return FALSE;
  export->bytes = write_rows (export->level, keys);
  return TRUE;
}
