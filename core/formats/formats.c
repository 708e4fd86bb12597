#include "core/formats/formats.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/data.h"
#include "core/formats/image/foreign-image.h"
#include "core/formats/image/png-decoder.h"
#include "core/formats/io/file.h"
#include "core/formats/legend/ascii.h"
#include "core/formats/legend/completion.h"
#include "core/formats/native/pack-text.h"
#include "core/formats/native/pixel-map.h"
#include "core/formats/native/replay-text.h"
#include "core/formats/native/text.h"
#include "core/formats/rows-export.h"
#include "core/formats/tiled/tmj.h"
#include "core/formats/tiled/tmx.h"

#include <glib/gi18n.h>

#define ALSO(...)                                                                                            \
  .other_extensions = (const char *const[]) { __VA_ARGS__, NULL }

enum
{
  PIXEL_MAP,
  TEXT,
  PACK,
  REPLAY,
  ASCII
};

static char *
colour_of (const MeiroLevelType *type, MeiroCell cell)
{
  return meiro_legend_format_colour (type->cells[cell].colour);
}

static char *
glyph_of (const MeiroLevelType *type, MeiroCell cell)
{
  return g_strndup (type->cells[cell].glyphs, 1);
}

static char *
name_of (const MeiroLevelType *type, MeiroCell cell)
{
  return g_strdup (type->cells[cell].name);
}

static char *
number_of (const MeiroLevelType *type, MeiroCell cell)
{
  return g_strdup_printf ("%d", cell);
}

static GBytes *
write_text (const MeiroLevel *level, const MeiroFileStyle *style)
{
  return meiro_text_write (level);
}

static const MeiroFormat general_formats[] = {
  [PIXEL_MAP] = { N_ ("Pixel map"), ".png", .read = meiro_pixel_map_read, .read_grid = meiro_image_read_grid,
                  .write = meiro_pixel_map_write, .export = meiro_image_export, .usual_key = colour_of },
  [TEXT] = { N_ ("Text"), ".maze", .read = meiro_text_read, .read_grid = meiro_ascii_read_grid,
             .write = write_text, .is_only_for_levels = TRUE },
  [PACK] = { N_ ("Pack"), MEIRO_PACK_EXTENSION, .read_set = meiro_pack_text_read_levels,
             .is_only_for_levels = TRUE },
  [REPLAY] = { N_ ("Replay"), MEIRO_REPLAY_EXTENSION, .read_set = meiro_replay_text_read_levels },
  [ASCII] = { N_ ("ASCII maze"), ".txt", .read = meiro_ascii_read, .read_grid = meiro_ascii_read_grid,
              .export = meiro_ascii_export, .usual_key = glyph_of },
  { N_ ("Tiled map"), ".tmx", .recognise = meiro_tmx_recognise, .read_grid = meiro_tmx_read_grid,
    .export = meiro_tmx_export, .usual_key = name_of, .is_only_for_levels = TRUE },
  { N_ ("Tiled JSON map"), ".tmj", ALSO (".json"), meiro_tmj_recognise, .read_grid = meiro_tmj_read_grid,
    .export = meiro_tmj_export, .usual_key = name_of, .is_only_for_levels = TRUE },
  { N_ ("Table of numbers"), ".csv", ALSO (".tsv"), .read = meiro_ascii_read,
    .read_grid = meiro_ascii_read_grid, .export = meiro_csv_export, .usual_key = number_of,
    .returns_keys = TRUE },
  { N_ ("Array with brackets"), ".txt", .export = meiro_array_export, .usual_key = number_of,
    .returns_keys = TRUE, .name = "array" },
  { N_ ("Array with braces"), ".txt", .export = meiro_c_array_export, .usual_key = number_of,
    .returns_keys = TRUE, .name = "c-array" },
  { N_ ("Plain JSON"), ".json", .recognise = meiro_data_recognise, .read = meiro_data_read,
    .export = meiro_data_export, .name = "data" },
  { N_ ("Other image"), ".bmp",
    ALSO (".gif", ".ico", ".jpeg", ".jpg", ".pbm", ".pgm", ".pnm", ".ppm", ".svg", ".tga", ".tif", ".tiff",
          ".webp", ".xpm"),
    meiro_image_recognise, .read_grid = meiro_image_read_grid },
  { 0 },
};

const MeiroFormat *
meiro_formats (void)
{
  static GArray *formats;

  if (g_once_init_enter (&formats))
    {
      GArray *all = g_array_new (FALSE, FALSE, sizeof (MeiroFormat));
      guint place = ASCII + 1;

      g_array_append_vals (all, general_formats, G_N_ELEMENTS (general_formats));
      for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
        for (const MeiroFormat *own = (*game)->formats->own; own != NULL && own->label != NULL; own++)
          g_array_insert_vals (all, place++, own, 1);
      g_once_init_leave (&formats, all);
    }
  return (const MeiroFormat *) formats->data;
}

const MeiroFormat *
meiro_format_of_name (const char *path)
{
  for (const MeiroFormat *format = meiro_formats (); format->label != NULL; format++)
    {
      if (format->extension != NULL && meiro_file_has_extension (path, format->extension))
        return format;
      for (const char *const *other = format->other_extensions; other != NULL && *other != NULL; other++)
        if (meiro_file_has_extension (path, *other))
          return format;
    }
  return NULL;
}

const MeiroFormat *
meiro_format_of_source (const MeiroSource *source)
{
  const MeiroFormat *named = meiro_format_of_name (source->name);

  if (meiro_png_has_signature (source->bytes))
    return &meiro_formats ()[PIXEL_MAP];
  /* A format with no extension may have any file name, so check its contents before the name. */
  for (const MeiroFormat *format = meiro_formats (); format->label != NULL; format++)
    if (format->extension == NULL && format->recognise (source->bytes))
      return format;
  if (named == &meiro_formats ()[PACK] || meiro_pack_text_recognise (source->bytes))
    return &meiro_formats ()[PACK];
  if (meiro_replay_text_has_group (source->bytes))
    return &meiro_formats ()[REPLAY];
  /* Any program may keep its levels as JSON. */
  if (named != NULL && named != &meiro_formats ()[ASCII] && !meiro_file_has_extension (source->name, ".json"))
    return named;
  for (const MeiroFormat *format = meiro_formats (); format->label != NULL; format++)
    if (format->recognise != NULL && format->recognise (source->bytes))
      return format;
  /* Only our own text format has this group, and only that format may be saved over. */
  return g_bytes_get_size (source->bytes) > 0
                 && memmem (g_bytes_get_data (source->bytes, NULL), g_bytes_get_size (source->bytes),
                            "[Level]", 7)
                        != NULL
             ? &meiro_formats ()[TEXT]
             : &meiro_formats ()[ASCII];
}

const MeiroFormat *
meiro_format_of_packs (void)
{
  return &meiro_formats ()[PACK];
}

static const MeiroFormat *
format_for_writing (const char *path, gboolean may_export, GError **error)
{
  const MeiroFormat *named = meiro_format_of_name (path);
  g_autoptr (GPtrArray) extensions = g_ptr_array_new ();
  const char *dot = strrchr (path, '.');

  for (const MeiroFormat *format = meiro_formats (); format->label != NULL; format++)
    if (format->write != NULL || (may_export && format->export != NULL))
      {
        if (format == named)
          return format;
        if (format == meiro_format_of_name (format->extension))
          g_ptr_array_add (extensions, (gpointer) format->extension);
      }
  g_ptr_array_add (extensions, NULL);

  g_autofree char *advice =
      meiro_string_suggest (dot != NULL ? dot : "", (const char *const *) extensions->pdata);

  g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
               _ ("The name does not end in a format that a level can be saved in. %s"), advice);
  return meiro_file_fail (path, error);
}

const char *
meiro_format_get_name (const MeiroFormat *format)
{
  return format->name ?: format->extension + 1;
}

const MeiroFormat *
meiro_format_named (const char *name, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autofree char *extension = g_strconcat (".", name + (name[0] == '.'), NULL);

  for (const MeiroFormat *format = meiro_formats (); format->label != NULL; format++)
    if (format->write != NULL || format->export != NULL)
      {
        if (format == meiro_format_of_name (extension)
            || g_ascii_strcasecmp (name, meiro_format_get_name (format)) == 0)
          return format;
        g_ptr_array_add (names, (gpointer) meiro_format_get_name (format));
      }

  g_autofree char *excerpt = meiro_string_excerpt (name);
  g_autofree char *advice = meiro_string_suggest (name, (const char *const *) names->pdata);

  g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
               _ ("'%s' is not a format that a level can be written in. %s"), excerpt, advice);
  return NULL;
}

const MeiroFormat *
meiro_format_for_returning (const MeiroFormat *format, const MeiroSourceGrid *grid)
{
  static const char *const names[] = { "txt", "csv", "array", "c-array" };

  if (grid != NULL && format->read_grid == meiro_ascii_read_grid)
    return meiro_format_named (names[grid->text_form], NULL);
  if (grid != NULL && grid->kind == MEIRO_KEYS_COLOURS)
    return &meiro_formats ()[PIXEL_MAP];
  return format->export != NULL && format->write == NULL ? format : NULL;
}

const MeiroFormat *
meiro_format_for_saving (const char *path, GError **error)
{
  return format_for_writing (path, FALSE, error);
}

const MeiroFormat *
meiro_format_for_exporting (const char *path, GError **error)
{
  return format_for_writing (path, TRUE, error);
}

const MeiroFormat *
meiro_format_suggest (const MeiroLevel *level)
{
  return &meiro_formats ()[meiro_pixel_map_suffices (level) ? PIXEL_MAP : TEXT];
}

/* A .maze with a few stray characters has typing mistakes. With many it is another program's. */
static gboolean
is_ours_mistyped (const MeiroSourceGrid *grid)
{
  guint n_unknown = 0;

  for (guint i = 0; i < grid->keys->len; i++)
    n_unknown +=
        meiro_source_grid_key (grid, i)->cell == MEIRO_UNKNOWN ? meiro_source_grid_key (grid, i)->count : 0;
  return grid->header.has_level_group || 5UL * n_unknown < meiro_source_grid_area (grid);
}

MeiroSourceGrid *
meiro_formats_read_grid (const MeiroSource *source)
{
  const MeiroFormat *format = meiro_format_of_source (source);
  g_autoptr (MeiroSourceGrid) grid = format->read_grid != NULL ? format->read_grid (source, NULL) : NULL;

  return grid != NULL && !(format == &meiro_formats ()[TEXT] && is_ours_mistyped (grid))
             ? g_steal_pointer (&grid)
             : NULL;
}

/* `native_error` says why it could not be read without a legend, or is NULL. */
static GPtrArray *
read_by_legend (const MeiroFormat *format, const MeiroSource *source, const GError *native_error,
                GError **error)
{
  MeiroSource typed_source = *source;

  /* A file that names no game belongs to the game whose cells the legend names. */
  typed_source.assumed_type = meiro_legend_find_type (source->legend);

  g_autoptr (MeiroSourceGrid) grid = format->read_grid (&typed_source, error);
  g_autoptr (GError) cause = NULL;
  GPtrArray *levels =
      grid != NULL ? meiro_import (grid, source->legend, source->as_lines, source->omissions, &cause) : NULL;

  if (levels != NULL && grid->omissions != NULL)
    meiro_string_add_line (source->omissions, "%s", grid->omissions);
  if (cause == NULL)
    return levels;
  meiro_file_prefix_error (&cause, source->name);

  g_autofree char *advice =
      cause->code == MEIRO_ERROR_FOREIGN ? meiro_import_advise (grid, source->as_lines) : NULL;
  GError *shown = g_error_copy (
      advice != NULL && source->legend == NULL && native_error != NULL && grid->photo == NULL ? native_error
                                                                                              : cause);

  shown->code = cause->code;
  if (advice != NULL)
    meiro_error_advise (shown, "\n", advice, _ ("Open it in the editor, which asks what is what."));
  g_propagate_error (error, shown);
  return NULL;
}

static GPtrArray *
read_levels (const MeiroFormat *format, const MeiroSource *source, GError **error)
{
  const MeiroLegend *legend = source->legend;
  gboolean has_options = source->as_lines || source->n_cells.x > 0
                         || (legend != NULL && (legend->keys->len > 0 || legend->rest != NULL));
  g_autoptr (GError) native_error = NULL;

  if (format->read_set != NULL)
    return format->read_set (source, error);
  if (format->read == NULL || (format->read_grid != NULL && has_options))
    return read_by_legend (format, source, NULL, error);

  g_autofree char *notes = NULL;
  MeiroSource noted_source = *source;

  noted_source.omissions = &notes;

  MeiroLevel *level = format->read (&noted_source, &native_error);
  gboolean is_foreign =
      g_error_matches (native_error, MEIRO_ERROR, MEIRO_ERROR_FOREIGN) && format != &meiro_formats ()[TEXT];

  if (level == NULL && format->read_grid != NULL && (is_foreign || legend != NULL))
    return read_by_legend (format, source, native_error, error);
  if (level == NULL)
    g_propagate_error (error, g_steal_pointer (&native_error));
  else if (notes != NULL)
    meiro_string_add_line (source->omissions, "%s", notes);
  return meiro_levels_of (level);
}

GPtrArray *
meiro_formats_read (const MeiroSource *source, GError **error)
{
  GPtrArray *levels = read_levels (meiro_format_of_source (source), source, error);
  g_autoptr (GHashTable) told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; levels != NULL && source->completes && i < levels->len; i++)
    {
      char *note = meiro_complete (levels->pdata[i]);

      if (note != NULL && g_hash_table_add (told, note))
        meiro_string_add_line (source->omissions, "%s", note);
    }
  return levels;
}

/* Never write what we would refuse to read. */
static gboolean
check_limits (GBytes *bytes, const MeiroLevel *level, GError **error)
{
  return meiro_file_check_size (g_bytes_get_size (bytes), error) && meiro_header_check_length (level, error);
}

gboolean
meiro_formats_export (MeiroExport *export, const MeiroLevel *level, const MeiroFormat *format,
                      const MeiroLegend *legend, GError **error)
{
  *export = (MeiroExport){ meiro_level_copy (level), legend, .losses = g_string_new (NULL) };
  if (legend != NULL && format->usual_key == NULL)
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("A %s file has keys of its own, and takes no legend."),
                       format->name ?: format->extension);
  if (legend != NULL && legend->guesses)
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("A legend to write with cannot be guessed."));
  if (legend == NULL && format->write != NULL)
    export->bytes = format->write (level, NULL);
  else if (!format->export(export, error))
    return FALSE;
  return check_limits (export->bytes, export->level, error);
}

GBytes *
meiro_formats_save (const MeiroLevel *level, const MeiroFormat *format, const MeiroFileStyle *style,
                    const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = format->write (level, style);

  if (!check_limits (bytes, level, error))
    return meiro_file_fail (path, error);
  return meiro_file_write (path, bytes, error) ? g_steal_pointer (&bytes) : NULL;
}
