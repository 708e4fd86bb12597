#include "app/cli/read-options.h"

#include "app/cli/option-values.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/io/file.h"

#include <glib/gi18n.h>

void
meiro_read_options_init (MeiroReadOptions *reading)
{
  GOptionEntry index = {
    "index", 0, 0, G_OPTION_ARG_FILENAME, &reading->index, N_ ("Pick one level, from 1, of a pack or a set"),
    "N"
  };
  GOptionEntry legend = {
    "legend",
    0,
    0,
    G_OPTION_ARG_FILENAME,
    &reading->legend,
    N_ ("Say which cell each of another program's colours, characters or tiles is, or 'guess'"),
    N_ ("KEY=CELL,...")
  };
  GOptionEntry lines = { "lines",
                         0,
                         0,
                         G_OPTION_ARG_NONE,
                         &reading->as_lines,
                         N_ ("Read an image as a line map, whose corridors are one pixel wide") };
  GOptionEntry grid = { "grid",
                        0,
                        0,
                        G_OPTION_ARG_FILENAME,
                        &reading->grid,
                        N_ ("Say how many cells a picture of a level has"),
                        N_ ("COLUMNSxROWS") };
  GOptionEntry complete = { "complete",
                            0,
                            0,
                            G_OPTION_ARG_NONE,
                            &reading->completes,
                            N_ ("Add a player, ghosts or food to a level that has none") };

  *reading = (MeiroReadOptions){ .options = { index, legend, lines, grid, complete } };
}

void
meiro_read_options_clear (MeiroReadOptions *reading)
{
  g_free (reading->index);
  g_free (reading->legend);
  g_free (reading->grid);
}

gboolean
meiro_read_options_is_given (const MeiroReadOptions *reading)
{
  return reading->index != NULL || reading->legend != NULL || reading->as_lines || reading->grid != NULL
         || reading->completes;
}

gboolean
meiro_read_options_pick (const MeiroReadOptions *reading, const char *path, GPtrArray *set, GError **error)
{
  int index = 0;

  if (!meiro_terminal_number (reading->index, "--index", 1, (int) set->len, &index, error))
    {
      meiro_file_prefix_error (error, path);
      return FALSE;
    }
  if (index > 0)
    {
      g_ptr_array_set_size (set, index);
      g_ptr_array_remove_range (set, 0, index - 1);
    }
  return TRUE;
}

static void
suggest_game (const char *operand, GError **error)
{
  g_autofree char *excerpt = meiro_string_excerpt (operand);
  g_autofree char *advice = meiro_games_suggest (operand);

  g_clear_error (error);
  g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID, _ ("'%s' is not a game or a file. %s"), excerpt,
               advice);
}

gboolean
meiro_read_options_open (MeiroSource *source, const char *operand, GError **error)
{
  *source = (MeiroSource){ operand, NULL };
  if (meiro_game_named (operand) != NULL)
    return TRUE;

  source->bytes = meiro_file_read (operand, error);
  if (g_error_matches (*error, G_FILE_ERROR, G_FILE_ERROR_NOENT) && strpbrk (operand, "./") == NULL)
    suggest_game (operand, error);
  return source->bytes != NULL;
}

void
meiro_read_options_close (MeiroSource *source)
{
  g_clear_pointer (&source->bytes, g_bytes_unref);
}

GPtrArray *
meiro_read_options_get_bundled (const MeiroReadOptions *reading, const char *name)
{
  return (reading->index != NULL ? meiro_bundled_levels_of_all_packs
                                 : meiro_bundled_levels) (meiro_game_named (name));
}

gboolean
meiro_read_options_get_how (const MeiroReadOptions *reading, MeiroSource *how, MeiroLegend **legend,
                            GError **error)
{
  if (reading->legend != NULL && (*legend = meiro_legend_parse (reading->legend, error)) == NULL)
    return FALSE;
  how->legend = *legend;
  how->as_lines = reading->as_lines;
  how->completes = reading->completes;
  return reading->grid == NULL
         || meiro_option_read_size (reading->grid, "--grid", MEIRO_MIN_SIDE, &how->n_cells, error);
}

void
meiro_read_options_report_losses (const char *path, const char *losses)
{
  g_autofree char *name = meiro_string_printable (path);
  g_auto (GStrv) lines = g_strsplit (losses != NULL ? losses : "", "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    fprintf (stderr, "%s: %s\n", name, *line);
}
