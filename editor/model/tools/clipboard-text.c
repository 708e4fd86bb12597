#include "editor/model/tools/clipboard-text.h"

#include "core/base/error.h"
#include "core/formats/finder/row-splitting.h"
#include "core/formats/formats.h"
#include "core/formats/io/file.h"
#include "core/formats/legend/ascii.h"
#include "core/formats/legend/imported-legend.h"
#include "core/formats/native/text.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "editor/model/tools/reshape.h"

#include <glib/gi18n.h>

char *
meiro_clipboard_text_write (const MeiroLevel *level, MeiroRect area)
{
  g_autoptr (MeiroLevel) piece = meiro_reshape_cut_out (level, area);

  GString *text = meiro_text_write_grid (piece);
  g_autofree char *settings_text = g_key_file_to_data (piece->settings, NULL, NULL);

  int format = meiro_level_find_cell_format (piece);

  if (format > 1)
    g_string_append_printf (text, "[" MEIRO_GROUP_LEVEL "]\nformat=%d\ngame=%s\n%s", format,
                            level->type->name, settings_text);
  else if (level->type != meiro_game_default ()->level_type)
    g_string_append_printf (text, "[" MEIRO_GROUP_LEVEL "]\ngame=%s\n%s", level->type->name, settings_text);
  return g_string_free (text, FALSE);
}

/* Cells from a spreadsheet may be fewer than a level's, so they are joined into our rows. NULL if the text is
 * no such table. */
static char *
join_table (const char *text)
{
  if (!g_regex_match_simple ("\\t", text, 0, 0) || g_regex_match_simple ("[^\\t\\r\\n]{2}", text, 0, 0))
    return NULL;

  GString *rows = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at++)
    {
      if (strchr ("\t\r\n", *at) != NULL && (at == text || at[-1] == '\t' || at[-1] == '\n'))
        g_string_append_c (rows, ',');
      if (*at != '\t')
        g_string_append_c (rows, *at);
    }
  return g_string_free (g_string_append (rows, g_str_has_suffix (text, "\t") ? "," : ""), FALSE);
}

/* Rows that name no game, and do not parse as the default game, may be meant for this one. */
static MeiroLevel *
read_piece (const MeiroLevel *level, const char *text, GError **error)
{
  g_autofree char *joined = join_table (text);
  g_autoptr (GBytes) bytes = g_bytes_new_static (joined ?: text, strlen (joined ?: text));

  return meiro_text_read_piece (&(MeiroSource){ "", bytes }, NULL)
             ?: meiro_text_read_piece (&(MeiroSource){ _ ("Clipboard"), bytes, .assumed_type = level->type },
                                       error);
}

/* A few cells of a table, in the keys that the level came with. NULL if the text is anything else. */
static MeiroLevel *
read_in_imported_keys (const MeiroLevel *level, const char *text)
{
  g_autoptr (MeiroLegend) legend = meiro_imported_legend_read (level);
  g_autofree char *trimmed = g_strchomp (g_strdup (text));
  g_auto (GStrv) rows = g_regex_split_simple ("\\r?\\n", trimmed, 0, 0);
  g_autoptr (GArray) cells = meiro_spans_new ();
  g_autoptr (MeiroLevel) piece = NULL;

  for (int y = 0; legend != NULL && rows[y] != NULL && y < MEIRO_MAX_SIDE; y++)
    {
      meiro_row_split (rows[y], strchr (text, '\t') != NULL ? MEIRO_SEPARATOR_TAB : MEIRO_SEPARATOR_COMMA,
                       cells);
      if (y == 0 && MAX (cells->len, g_strv_length (rows)) <= MEIRO_MAX_SIDE)
        piece = meiro_level_new (level->type, (int) cells->len, (int) g_strv_length (rows));
      if (piece == NULL || (int) cells->len != piece->width)
        return NULL;
      for (int x = 0; x < piece->width; x++)
        {
          MeiroSpan span = g_array_index (cells, MeiroSpan, x);
          g_autofree char *key = span.length > 0 ? g_strndup (span.start, span.length) : g_strdup (" ");
          guint index;

          if (!g_ptr_array_find_with_equal_func (legend->keys, key, g_str_equal, &index)
              || meiro_cell_named (level->type, legend->cells->pdata[index]) == MEIRO_NO_CELL)
            return NULL;
          meiro_level_set (piece, (MeiroPoint){ x, y },
                           meiro_cell_named (level->type, legend->cells->pdata[index]));
        }
    }
  return g_steal_pointer (&piece);
}

static MeiroLevel *
read_any (const MeiroLevel *level, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  MeiroSource source = { "", bytes };
  g_autoptr (GError) cause = NULL;
  g_autoptr (MeiroLevel) piece = read_piece (level, text, &cause);
  const MeiroFormat *format = meiro_format_of_source (&source);
  gboolean is_text = format->read == meiro_ascii_read || format->read == meiro_text_read;
  g_autoptr (MeiroSourceGrid) grid = is_text ? meiro_formats_read_grid (&source) : NULL;

  /* Commas and spaces are also floor, so a table in our characters reads as a piece, but a wrong one. */
  if (piece != NULL && grid != NULL && grid->text_form == MEIRO_TEXT_TABLE && strchr (text, ',') != NULL
      && strchr (text, '\t') == NULL)
    {
      g_autoptr (GPtrArray) levels = meiro_import (grid, NULL, FALSE, NULL, NULL);

      if (levels != NULL && levels->len == 1)
        return g_ptr_array_steal_index (levels, 0);
    }
  if (piece == NULL && grid == NULL && is_text)
    piece = read_in_imported_keys (level, text);
  if (piece != NULL)
    return g_steal_pointer (&piece);
  cause->code = grid != NULL || !is_text             ? MEIRO_ERROR_FOREIGN
                : cause->code == MEIRO_ERROR_FOREIGN ? MEIRO_ERROR_INVALID
                                                     : cause->code;
  g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

MeiroLevel *
meiro_clipboard_text_read (const MeiroLevel *level, const char *text, GError **error)
{
  g_autoptr (MeiroLevel) piece =
      meiro_file_check_size (strlen (text), error) ? read_any (level, text, error) : NULL;

  if (piece == NULL || piece->type == level->type)
    return g_steal_pointer (&piece);
  /* Translators: what two games call their levels. */
  g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
               _ ("The clipboard holds cells of a %s, which do not fit a %s."), _ (piece->type->noun),
               _ (level->type->noun));
  return NULL;
}

static gboolean
has_keys (const MeiroLevel *piece, const char *group)
{
  g_auto (GStrv) keys = g_key_file_get_keys (piece->settings, group, NULL, NULL);

  return keys != NULL && keys[0] != NULL;
}

gboolean
meiro_clipboard_text_has_settings (const MeiroLevel *piece)
{
  return has_keys (piece, MEIRO_GROUP_LEVEL) || has_keys (piece, MEIRO_GROUP_RULES);
}
