#include "core/formats/legend/ascii.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/export-reduction.h"
#include "core/formats/finder/grid-finder.h"
#include "core/formats/finder/line-grids.h"
#include "core/formats/io/file.h"
#include "core/formats/legend/imported-legend.h"
#include "core/formats/native/text.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

#define GROUP_LINE "^\\[[A-Za-z][\\w -]+\\]$"

/* In both cases. */
static char *
list_own_characters (const MeiroLevelType *type, int format)
{
  GString *characters = g_string_new (NULL);

  for (int cell = 0; cell < type->n_cells; cell++)
    for (const char *glyph = type->cells[cell].glyphs; type->cells[cell].format <= format && *glyph != '\0';
         glyph++)
      g_string_append_printf (characters, "%c%c", g_ascii_tolower (*glyph), g_ascii_toupper (*glyph));
  return g_string_free (characters, FALSE);
}

/* A key is ours if it is a cell's character, or its name. */
static int
find_own_cell (const MeiroLevelType *type, int format, const char *name)
{
  for (int cell = 0; name[0] != '\0' && name[1] == '\0' && cell < type->n_cells; cell++)
    if (type->cells[cell].format <= format && strcasestr (type->cells[cell].glyphs, name) != NULL)
      return cell;
  return meiro_cell_named (type, name);
}

/* Spaces at the end of a row are cells, and often a tunnel. So are tabs, in rows that they divide. */
static void
restore_spaces (const MeiroSource *source, const MeiroLines *lines)
{
  g_auto (GStrv) untrimmed = meiro_lines_split_untrimmed (source->name, source->bytes, NULL);
  gboolean follows_tabs = FALSE;

  for (guint i = 0; i < lines->end; i++)
    {
      const char *marks = lines->text[i] + strspn (lines->text[i], "\t");
      gboolean is_divided =
          strchr (marks, '\t') != NULL || (follows_tabs && strchr (untrimmed[i], '\t') != NULL);

      follows_tabs = is_divided;
      if (g_str_has_prefix (untrimmed[i], lines->text[i])
          && (is_divided || (marks > lines->text[i] && strlen (marks) <= 2)
              || meiro_line_is_spaces (untrimmed[i] + strlen (lines->text[i]))))
        {
          g_free (lines->text[i]);
          lines->text[i] = g_strdup (untrimmed[i]);
        }
    }
}

/* Where our settings begin. Other programs' files may have groups too, but before their grids or round them.
 */
static guint
find_settings (const MeiroLines *lines)
{
  guint first = 0;
  gboolean has_grid = FALSE;

  for (; first < lines->end; first++)
    {
      if (lines->text[first][0] == '[' && first <= 2 * MEIRO_MAX_SIDE
          && g_regex_match_simple (GROUP_LINE, lines->text[first], 0, 0))
        break;
      has_grid |= lines->text[first][0] != '\0';
    }
  for (guint i = first; has_grid && i < lines->end; i++)
    if (g_str_equal (lines->text[i], "[" MEIRO_GROUP_LEVEL "]")
        || g_str_equal (lines->text[i], "[" MEIRO_GROUP_RULES "]"))
      return first;

  g_auto (MeiroHeader) trial = { 0 };

  return has_grid && first + 1 < lines->end && strchr (lines->text[first + 1], '=') != NULL
                 && meiro_header_parse (&trial, &(MeiroLines){ lines->name, lines->text, first, lines->end },
                                        NULL)
             ? first
             : lines->end;
}

static gboolean
fill (MeiroSourceGrid *grid, const MeiroCandidate *candidate, int format, GError **error)
{
  if (!meiro_candidate_fill (candidate, grid, error))
    return FALSE;
  for (guint i = 0; i < grid->keys->len; i++)
    meiro_source_grid_key (grid, i)->cell =
        find_own_cell (grid->type, format, meiro_source_grid_key (grid, i)->label);
  if (candidate->title != NULL)
    meiro_header_offer_title (&grid->header, candidate->title);
  meiro_source_grid_finish (grid);
  return TRUE;
}

static gboolean
fill_set (MeiroSourceGrid *set, const GPtrArray *levels, int format, GError **error)
{
  for (guint i = 0; i < levels->len; i++)
    {
      g_autoptr (MeiroSourceGrid) part = meiro_source_grid_new (MEIRO_KEYS_CHARACTERS, set->type);

      part->header.settings = g_key_file_ref (set->header.settings);
      if (!fill (part, levels->pdata[i], format, error)
          || !meiro_source_grid_add_part (set, g_steal_pointer (&part), error))
        return FALSE;
    }
  meiro_source_grid_finish (set);
  return TRUE;
}

MeiroSourceGrid *
meiro_ascii_read_grid (const MeiroSource *source, GError **error)
{
  g_auto (GStrv) text = meiro_lines_split (source->name, source->bytes, error);
  g_autoptr (MeiroSourceGrid) grid =
      meiro_source_grid_new (MEIRO_KEYS_CHARACTERS, meiro_source_assumed_type (source));

  if (text == NULL)
    return NULL;

  MeiroLines lines = { source->name, text, 0, g_strv_length (text) };

  meiro_text_remove_fences (&lines);

  MeiroLines settings = { source->name, text, find_settings (&lines), lines.end };

  if (!meiro_header_parse (&grid->header, &settings, error))
    return NULL;
  if (grid->header.type != NULL)
    grid->type = grid->header.type;
  lines.end = settings.first;
  restore_spaces (source, &lines);

  int format = meiro_header_get_cell_format (&grid->header, source->name);
  g_autofree char *own_characters = list_own_characters (grid->type, format);
  g_autoptr (GPtrArray) levels = meiro_grid_finder_find (&lines, own_characters, &grid->omissions, error);

  if (levels == NULL)
    return NULL;
  if (levels->len > 1 ? fill_set (grid, levels, format, error) : fill (grid, levels->pdata[0], format, error))
    return g_steal_pointer (&grid);
  return meiro_file_fail (source->name, error);
}

/* Whether trailing spaces pad the lines to a rectangle. Stray spaces would not. */
static gboolean
is_padded (const MeiroSource *source, const MeiroSourceGrid *grid)
{
  g_auto (GStrv) text = meiro_lines_split_untrimmed (source->name, source->bytes, NULL);
  gboolean has_spaces = FALSE;

  for (char **line = text; *line != NULL; line++)
    {
      if (g_utf8_strlen (*line, -1) != grid->width && !meiro_line_is_spaces (*line))
        return FALSE;
      has_spaces |= g_utf8_strlen (*line, -1) == grid->width && g_str_has_suffix (*line, " ");
    }
  return has_spaces;
}

/* To our own reader, dashes between levels would be a row of doors. */
static gboolean
is_ruled_set (const MeiroSource *source, const MeiroSourceGrid *grid)
{
  gsize size;
  const char *text = g_bytes_get_data (source->bytes, &size);

  return grid->parts != NULL && grid->header.size.x == 0 && memmem (text, size, "\n---", 4) != NULL;
}

/* Our own reader comes first where it can be right, since it also points at a mistyped character. */
MeiroLevel *
meiro_ascii_read (const MeiroSource *source, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GError) own_cause = NULL;
  g_autoptr (MeiroSourceGrid) grid = meiro_ascii_read_grid (source, &cause);
  gboolean is_plain = grid != NULL ? grid->text_form == MEIRO_TEXT_CHARACTERS && !is_padded (source, grid)
                                         && !is_ruled_set (source, grid)
                                   : !g_error_matches (cause, MEIRO_ERROR, MEIRO_ERROR_BAD_ROW);
  MeiroLevel *level = is_plain ? meiro_text_read_any (source, &own_cause) : NULL;

  if (level != NULL)
    return level;
  if (grid == NULL)
    g_propagate_error (
        error,
        g_error_copy (g_error_matches (own_cause, MEIRO_ERROR, MEIRO_ERROR_TOO_LARGE) ? own_cause : cause));
  else if (g_error_matches (own_cause, MEIRO_ERROR, MEIRO_ERROR_FOREIGN) && grid->parts == NULL
           && grid->omissions == NULL)
    g_propagate_error (error, g_steal_pointer (&own_cause));
  else
    {
      g_set_error_literal (error, MEIRO_ERROR, MEIRO_ERROR_FOREIGN,
                           _ ("This is another program's map, so it needs a legend."));
      meiro_file_prefix_error (error, source->name);
    }
  return NULL;
}

static GBytes *
write_rows (const MeiroLevel *original, const MeiroLevel *level, const char *const *kinds)
{
  g_autoptr (GPtrArray) keys = meiro_imported_legend_list_keys (original, level, kinds);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < keys->len; i++)
    g_string_append (g_string_append (text, keys->pdata[i]), (i + 1) % level->width == 0 ? "\n" : "");
  return g_string_free_to_bytes (text);
}

/* Bare rows name no game, so some would be read back wrongly. Those are written with their settings. */
static void
export_in_our_characters (MeiroExport *export)
{
  MeiroLevel *level = export->level;
  char glyphs[G_MAXUINT8 + 1][2] = { 0 };
  const char *keys[G_MAXUINT8 + 1] = { 0 };

  for (int cell = 0; cell < level->type->n_cells; cell++)
    {
      glyphs[cell][0] = level->type->cells[cell].glyphs[0];
      keys[cell] = glyphs[cell];
    }

  meiro_imported_legend_remove (level);

  g_autoptr (GBytes) rows = write_rows (level, level, keys);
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
  g_autoptr (MeiroLevel) original = meiro_level_copy (export->level);
  const char *keys[G_MAXUINT8 + 1] = { 0 };

  if (legend == NULL)
    {
      export_in_our_characters (export);
      return TRUE;
    }
  for (guint i = 0; i < legend->keys->len; i++)
    if (!meiro_span_is_one_character ((MeiroSpan){ legend->keys->pdata[i], strlen (legend->keys->pdata[i]) })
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
  export->bytes = write_rows (original, export->level, keys);
  return TRUE;
}
