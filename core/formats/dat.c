#include "core/formats/dat.h"

#include "core/base/error.h"
#include "core/formats/file.h"
#include "core/formats/reduce.h"

#include <glib/gi18n.h>

#define WIDTH 28
#define HEIGHT 29
#define N_GHOSTS 4
#define FIRST_GHOST '5'
#define BLANKS " \t\v\f"

static const char *const cells[] = { "floor", "wall",  "dot",   "pellet", "door",
                                     "ghost", "ghost", "ghost", "ghost",  "player" };

MeiroChart *
meiro_dat_chart (const MeiroSource *source, GError **error)
{
  g_auto (GStrv) text = meiro_lines_split (source->name, source->bytes, error);
  g_autoptr (MeiroChart) chart = meiro_chart_new (MEIRO_KEYS_CHARACTERS, source->types[0]);
  int count = 0;

  if (text == NULL)
    return NULL;
  chart->width = WIDTH;
  chart->height = HEIGHT;

  guint16 *places = meiro_chart_add_layer (chart);

  for (guint i = 0; text[i] != NULL; i++)
    for (const char *at = text[i]; *(at += strspn (at, BLANKS)) != '\0'; at += strcspn (at, BLANKS), count++)
      {
        gsize length = strcspn (at, BLANKS);

        if (strspn (at, "0123456789") != length || (length > 1 && count < WIDTH * HEIGHT))
          {
            meiro_lines_fail_at (&(MeiroLines){ source->name, text }, i, at, error,
                                 _ ("This is not a cell of pacman4console"),
                                 _ ("Each is a digit, with white space between them."));
            return NULL;
          }
        if (count < WIDTH * HEIGHT)
          places[count] = meiro_chart_add_key (chart, (char[]){ *at, '\0' },
                                               meiro_cell_named (chart->type, cells[*at - '0']), NULL);
      }
  if (count == WIDTH * HEIGHT + 1)
    return meiro_chart_finish (g_steal_pointer (&chart));
  g_set_error (
      error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
      _ ("The file holds %d numbers, but a level of pacman4console has %d: %d rows of %d, and its own number."),
      count, WIDTH * HEIGHT + 1, HEIGHT, WIDTH);
  return meiro_file_blame (source->name, error);
}

/* A smaller level is centred, and its open edges are drawn out so that they still wrap. */
static MeiroCell
padded_cell (const MeiroLevel *level, int x, int y)
{
  MeiroPoint at = { x - (WIDTH - level->width) / 2, y - (HEIGHT - level->height) / 2 };
  MeiroCell nearest = meiro_level_get (level, meiro_level_clamp (level, at));

  return meiro_level_contains (level, at) || nearest == level->type->solid ? nearest : level->type->blank;
}

gboolean
meiro_dat_export (MeiroExport *export, GError **error)
{
  const MeiroLevel *level = export->level;
  char digits[G_MAXUINT8 + 1] = { 0 };
  int n_ghosts = 0;

  if (level->width > WIDTH || level->height > HEIGHT)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE,
                       _ ("The level is %d × %d cells, but pacman4console holds %d × %d. Resize it first."),
                       level->width, level->height, WIDTH, HEIGHT);
  if (!meiro_export_reduce_to (export, "0=floor,1=wall,2=dot,3=pellet,4=door,5=ghost,9=player", digits,
                               error))
    return FALSE;
  meiro_export_keep_at_most (export, "ghost", N_GHOSTS);
  if (level->width < WIDTH || level->height < HEIGHT)
    meiro_export_note (export, _ ("The maze is padded to %d × %d cells."), WIDTH, HEIGHT);

  GString *text = g_string_new (NULL);

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      {
        char digit = digits[padded_cell (level, x, y)];

        g_string_append_printf (text, "%c%c", digit == FIRST_GHOST ? digit + n_ghosts++ : digit,
                                x < WIDTH - 1 ? ' ' : '\n');
      }
  export->bytes = g_string_free_to_bytes (g_string_append (text, "1\n"));
  return TRUE;
}
