#include "core/games/maze/formats/dat.h"

#include "core/base/error.h"
#include "core/formats/io/file.h"

#include <glib/gi18n.h>

#define BLANKS " \t\v\f"

static const char *const cells[] = { "floor", "wall",  "dot",   "pellet", "door",
                                     "ghost", "ghost", "ghost", "ghost",  "player" };

/* An export numbers the ghosts in reading order, so only another order need be kept. */
static void
keep_numbers (MeiroChart *chart, gint64 level_number)
{
  const guint16 *places = chart->layers->pdata[0];
  g_autoptr (MeiroLevel) numbers =
      meiro_level_new (meiro_ghost_numbers.type, MEIRO_DAT_WIDTH, MEIRO_DAT_HEIGHT);
  gboolean is_in_order = TRUE;
  int n_ghosts = 0;

  for (gsize i = 0; i < meiro_level_area (numbers); i++)
    {
      int number = meiro_chart_key (chart, places[i])->label[0] - MEIRO_DAT_FIRST_GHOST + 1;

      if (number >= 1 && number <= MEIRO_MOST_GHOST_NUMBERS)
        {
          numbers->cells[i] = number;
          is_in_order &= number == ++n_ghosts;
        }
    }
  chart->header.settings = g_key_file_new ();
  if (!is_in_order)
    meiro_header_keep_ghost_numbers (&chart->header, numbers);
  if (level_number != MEIRO_DAT_USUAL_LEVEL_NUMBER)
    g_key_file_set_int64 (chart->header.settings, MEIRO_GROUP_IMPORTED, MEIRO_LEVEL_NUMBER_KEY, level_number);
}

MeiroChart *
meiro_dat_chart (const MeiroSource *source, GError **error)
{
  g_auto (GStrv) text = meiro_lines_split (source->name, source->bytes, error);
  g_autoptr (MeiroChart) chart = meiro_chart_new (MEIRO_KEYS_CHARACTERS, source->types[0]);
  int count = 0;
  gint64 level_number = 0;

  if (text == NULL)
    return NULL;
  chart->width = MEIRO_DAT_WIDTH;
  chart->height = MEIRO_DAT_HEIGHT;

  guint16 *places = meiro_chart_add_layer (chart);

  for (guint i = 0; text[i] != NULL; i++)
    for (const char *at = text[i]; *(at += strspn (at, BLANKS)) != '\0'; at += strcspn (at, BLANKS), count++)
      {
        gsize length = strcspn (at, BLANKS);

        if (strspn (at, "0123456789") != length || (length > 1 && count < MEIRO_DAT_WIDTH * MEIRO_DAT_HEIGHT))
          {
            meiro_lines_fail_at (&(MeiroLines){ source->name, text }, i, at, error,
                                 _ ("This is not a cell of pacman4console"),
                                 _ ("Each is a digit, with white space between them."));
            return NULL;
          }
        if (count < MEIRO_DAT_WIDTH * MEIRO_DAT_HEIGHT)
          places[count] = meiro_chart_add_key (chart, (char[]){ *at, '\0' },
                                               meiro_cell_named (chart->type, cells[*at - '0']), NULL);
        else
          level_number = g_ascii_strtoll (at, NULL, 10);
      }
  if (count == MEIRO_DAT_WIDTH * MEIRO_DAT_HEIGHT + 1)
    {
      keep_numbers (chart, level_number);
      return meiro_chart_finish (g_steal_pointer (&chart));
    }
  g_set_error (
      error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
      _ ("The file holds %d numbers, but a level of pacman4console has %d: %d rows of %d, and its own number."),
      count, MEIRO_DAT_WIDTH * MEIRO_DAT_HEIGHT + 1, MEIRO_DAT_HEIGHT, MEIRO_DAT_WIDTH);
  return meiro_file_blame (source->name, error);
}
