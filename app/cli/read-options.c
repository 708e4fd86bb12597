#include "app/cli/read-options.h"

#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/formats.h"
#include "core/formats/io/file.h"

#include <glib/gi18n.h>

void
meiro_read_options_init (MeiroReadOptions *reading)
{
  GOptionEntry index = { "index",
                         0,
                         0,
                         G_OPTION_ARG_FILENAME,
                         &reading->index,
                         N_ ("Pick one level, from 1, of a file that holds a set"),
                         "N" };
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

  *reading = (MeiroReadOptions){ .options = { index, legend, lines } };
}

void
meiro_read_options_clear (MeiroReadOptions *reading)
{
  g_free (reading->index);
  g_free (reading->legend);
}

gboolean
meiro_read_options_is_given (const MeiroReadOptions *reading)
{
  return reading->index != NULL || reading->legend != NULL || reading->as_lines;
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

static gboolean
parse_legend (const MeiroReadOptions *reading, MeiroLegend **legend, GError **error)
{
  return reading->legend == NULL || (*legend = meiro_legend_parse (reading->legend, error)) != NULL;
}

void
meiro_read_options_report_losses (const char *path, const char *losses)
{
  g_autofree char *name = meiro_string_printable (path);
  g_auto (GStrv) lines = g_strsplit (losses != NULL ? losses : "", "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    fprintf (stderr, "%s: %s\n", name, *line);
}

GPtrArray *
meiro_read_options_get_set (const MeiroReadOptions *reading, const MeiroSource *source, GError **error)
{
  g_autoptr (MeiroLegend) legend = NULL;

  if (!parse_legend (reading, &legend, error))
    return NULL;

  g_autofree char *omissions = NULL;
  GPtrArray *levels = meiro_formats_read (&(MeiroSource){ source->name, source->bytes, legend,
                                                          reading->as_lines, source->uses_cache, &omissions },
                                          error);

  if (source->omissions != NULL)
    *source->omissions = g_steal_pointer (&omissions);
  /* A set's omissions may not concern the level that is picked, so they are not reported. */
  else if (omissions != NULL && levels->len == 1)
    meiro_read_options_report_losses (source->name, omissions);
  return levels;
}

MeiroPack *
meiro_read_options_get_folder (const MeiroReadOptions *reading, const char *path, GError **error)
{
  g_autoptr (MeiroLegend) legend = NULL;

  return parse_legend (reading, &legend, error)
             ? meiro_pack_read_with_legend (path, legend, reading->as_lines, error)
             : NULL;
}

GPtrArray *
meiro_read_options_get_levels (const MeiroReadOptions *reading, const MeiroSource *source, GError **error)
{
  g_autoptr (GPtrArray) levels = source->bytes != NULL ? meiro_read_options_get_set (reading, source, error)
                                 : reading->index != NULL
                                     ? meiro_bundled_examples (meiro_game_named (source->name))
                                     : meiro_bundled_levels (meiro_game_named (source->name));

  return levels != NULL && meiro_read_options_pick (reading, source->name, levels, error)
             ? g_steal_pointer (&levels)
             : NULL;
}

MeiroLevel *
meiro_read_options_get_level (const MeiroReadOptions *reading, const MeiroSource *source, GError **error)
{
  g_autoptr (GPtrArray) levels = meiro_read_options_get_levels (reading, source, error);

  if (levels == NULL)
    return NULL;
  if (levels->len == 1 || source->bytes == NULL)
    return g_ptr_array_steal_index (levels, 0);

  g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
               _ ("The file holds %u levels. Pick one with --index."), levels->len);
  meiro_file_prefix_error (error, source->name);
  return NULL;
}
