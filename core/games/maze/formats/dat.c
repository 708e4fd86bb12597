#include "core/games/maze/formats/dat.h"

#include "core/base/error.h"
#include "core/formats/io/file.h"
#include "core/formats/legend/ascii.h"
#include "core/games/maze/cells.h"

#include <glib/gi18n.h>

#define BLANKS " \t\v\f"

static const MazeCell cells[] = { MAZE_FLOOR, MAZE_WALL,  MAZE_DOT,   MAZE_PELLET, MAZE_DOOR,
                                  MAZE_GHOST, MAZE_GHOST, MAZE_GHOST, MAZE_GHOST,  MAZE_PLAYER };

/* An export numbers the ghosts in reading order, so only another order need be kept. */
static void
keep_numbers (MeiroSourceGrid *grid, gint64 level_number)
{
  const guint16 *places = grid->layers->pdata[0];
  g_autoptr (MeiroLevel) numbers = meiro_level_new (maze_ghost_numbers.type, MAZE_DAT_WIDTH, MAZE_DAT_HEIGHT);
  gboolean is_in_order = TRUE;
  int n_ghosts = 0;

  for (gsize i = 0; i < meiro_level_area (numbers); i++)
    {
      int number = meiro_source_grid_key (grid, places[i])->label[0] - MAZE_DAT_FIRST_GHOST + 1;

      if (number >= 1 && number <= MAZE_MAX_GHOST_NUMBERS)
        {
          numbers->cells[i] = number;
          is_in_order &= number == ++n_ghosts;
        }
    }
  grid->header.settings = g_key_file_new ();
  if (!is_in_order)
    maze_ghost_numbers_keep (&grid->header, numbers);
  if (level_number != MAZE_DAT_USUAL_LEVEL_NUMBER)
    g_key_file_set_int64 (grid->header.settings, MEIRO_GROUP_IMPORTED, MAZE_LEVEL_NUMBER_KEY, level_number);
}

static MeiroSourceGrid *
read_numbers (const MeiroSource *source, GError **error)
{
  g_auto (GStrv) text = meiro_lines_split (source->name, source->bytes, error);
  g_autoptr (MeiroSourceGrid) grid = meiro_source_grid_new (MEIRO_KEYS_CHARACTERS, &maze_level_type);
  int count = 0;
  gint64 level_number = 0;

  if (text == NULL)
    return NULL;
  grid->width = MAZE_DAT_WIDTH;
  grid->height = MAZE_DAT_HEIGHT;

  guint16 *places = meiro_source_grid_add_layer (grid);

  for (guint i = 0; text[i] != NULL; i++)
    for (const char *at = text[i]; *(at += strspn (at, BLANKS)) != '\0'; at += strcspn (at, BLANKS), count++)
      {
        gsize length = strcspn (at, BLANKS);

        if (strspn (at, "0123456789") != length || (length > 1 && count < MAZE_DAT_WIDTH * MAZE_DAT_HEIGHT))
          {
            meiro_lines_fail_at (&(MeiroLines){ source->name, text }, i, at, error,
                                 _ ("This is not a cell of pacman4console"),
                                 _ ("Each is a digit, with white space between them."));
            return NULL;
          }
        if (count < MAZE_DAT_WIDTH * MAZE_DAT_HEIGHT)
          places[count] = meiro_source_grid_add_key (grid, (char[]){ *at, '\0' }, cells[*at - '0'], NULL);
        else
          level_number = g_ascii_strtoll (at, NULL, 10);
      }
  if (count == MAZE_DAT_WIDTH * MAZE_DAT_HEIGHT + 1)
    {
      keep_numbers (grid, level_number);
      return meiro_source_grid_finish (g_steal_pointer (&grid));
    }
  g_set_error (
      error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
      _ ("The file holds %d numbers, but a level of pacman4console has %d: %d rows of %d, and its own number."),
      count, MAZE_DAT_WIDTH * MAZE_DAT_HEIGHT + 1, MAZE_DAT_HEIGHT, MAZE_DAT_WIDTH);
  return meiro_file_fail (source->name, error);
}

/* Many other programs name their levels .dat too. */
MeiroSourceGrid *
maze_dat_read_grid (const MeiroSource *source, GError **error)
{
  MeiroSourceGrid *grid = read_numbers (source, error);
  g_autoptr (MeiroSourceGrid) other = grid == NULL ? meiro_ascii_read_grid (source, NULL) : NULL;

  if (other == NULL
      || (other->width == MAZE_DAT_WIDTH && other->height <= MAZE_DAT_HEIGHT
          && other->text_form == MEIRO_TEXT_TABLE))
    return grid;
  g_clear_error (error);
  return g_steal_pointer (&other);
}
