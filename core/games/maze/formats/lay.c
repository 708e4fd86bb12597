#include "core/games/maze/formats/lay.h"

#include "core/base/error.h"
#include "core/formats/io/file.h"
#include "core/games/maze/cells.h"
#include "core/games/maze/formats/export.h"
#include "core/games/maze/formats/ghost-numbers.h"

#include <glib/gi18n.h>

static MazeCell
cell_of (char character)
{
  return character == '%'                      ? MAZE_WALL
         : character == '.'                    ? MAZE_DOT
         : character == 'o'                    ? MAZE_PELLET
         : character == 'P'                    ? MAZE_PLAYER
         : strchr ("G1234", character) != NULL ? MAZE_GHOST
                                               : MAZE_FLOOR;
}

/* As in Berkeley's reader, rows are trimmed, and the first gives the width. */
MeiroSourceGrid *
maze_lay_read_grid (const MeiroSource *source, GError **error)
{
  g_auto (GStrv) text = meiro_lines_split (source->name, source->bytes, error);
  g_autoptr (MeiroSourceGrid) grid = meiro_source_grid_new (MEIRO_KEYS_CHARACTERS, &maze_level_type);

  if (text == NULL)
    return NULL;

  MeiroLines rows = { source->name, text, 0, g_strv_length (text) };

  meiro_lines_trim (&rows);
  grid->height = (int) (rows.end - rows.first);
  grid->width = grid->height > 0 ? (int) g_utf8_strlen (g_strchug (text[rows.first]), -1) : 0;
  if (!meiro_level_check_size (grid->width, grid->height, error))
    return meiro_file_fail (source->name, error);

  guint16 *place = meiro_source_grid_add_layer (grid);
  g_autoptr (MeiroLevel) numbers = meiro_level_new (maze_ghost_numbers.type, grid->width, grid->height);

  for (guint i = rows.first; i < rows.end; i++)
    {
      const char *at = g_strchug (text[i]);
      int length = (int) g_utf8_strlen (at, -1);

      /* A title above the grid would otherwise be read as a row of floor, and cut the maze to its width. */
      if (length < grid->width || (length > grid->width && strchr (text[rows.first], '%') == NULL))
        {
          g_autofree char *message =
              g_strdup_printf (_ ("This row has %d cells, but the first has %d."), length, grid->width);

          meiro_lines_fail (&rows, i, error, MEIRO_ERROR_INVALID, message);
          return NULL;
        }
      for (int x = 0; x < grid->width; x++, at = g_utf8_next_char (at))
        {
          g_autofree char *name = g_utf8_substring (at, 0, 1);
          int key = meiro_source_grid_add_key (grid, name, cell_of (*at), error);

          if (key < 0)
            return meiro_file_fail (source->name, error);
          *place++ = key;
          if (*at >= '1' && *at < '1' + MAZE_MAX_GHOST_NUMBERS)
            meiro_level_set (numbers, (MeiroPoint){ x, (int) (i - rows.first) }, *at - '0');
        }
    }
  maze_ghost_numbers_keep (&grid->header, numbers);
  return meiro_source_grid_finish (g_steal_pointer (&grid));
}

/* Berkeley's game has no wrap, and needs a wall all round. Returns the width of the margin to add. */
static int
close_edges (MeiroExport *export)
{
  MeiroLevel *level = export->level;
  MeiroRect inside = meiro_rect_grow (meiro_level_bounds (level), -1);
  g_autoptr (GArray) openings = meiro_points_new ();

  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      if (meiro_rect_contains (inside, meiro_level_point (level, i)) || level->cells[i] == level->type->solid)
        continue;
      if (level->cells[i] != level->type->blank && MAX (level->width, level->height) + 2 <= MEIRO_MAX_SIDE)
        {
          meiro_export_note (export, _ ("The format has no wrap, so a wall is added round the maze."));
          return 1;
        }
      meiro_points_add (openings, meiro_level_point (level, i));
    }

  g_autoptr (MeiroLevel) before = meiro_level_copy (level);

  for (guint i = 0; i < openings->len; i++)
    meiro_level_set (level, meiro_points_get (openings, i), level->type->solid);
  if (openings->len > 0)
    meiro_export_note (export, _ ("The format has no wrap, so the open edge cells are walled up."));
  meiro_export_note_changes (export, before);
  return 0;
}

gboolean
maze_lay_export (MeiroExport *export, GError **error)
{
  const MeiroLevel *level = export->level;
  char characters[G_MAXUINT8 + 1] = { 0 };
  g_autoptr (MeiroLevel) numbers = maze_export_take_ghost_numbers (export);

  if (!maze_export_reduce_to (export, "%=wall,.=dot,o=pellet,P=player,G=ghost, =floor", characters, error))
    return FALSE;

  MeiroRect area = meiro_rect_grow (meiro_level_bounds (level), close_edges (export));
  GString *text = g_string_new (NULL);

  for (MeiroPoint at = { 0, area.y }; at.y < area.y + area.height; at.y++)
    {
      for (at.x = area.x; at.x < area.x + area.width; at.x++)
        {
          gboolean is_inside = meiro_level_contains (level, at);
          char character = characters[is_inside ? meiro_level_get (level, at) : level->type->solid];
          int number = character == 'G' ? meiro_level_get (numbers, at) : 0;

          g_string_append_c (text, number > 0 ? '0' + number : character);
        }
      g_string_append_c (text, '\n');
    }
  export->bytes = g_string_free_to_bytes (text);
  return TRUE;
}
