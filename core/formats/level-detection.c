#include "core/formats/level-detection.h"

#include "core/base/error.h"
#include "core/formats/formats.h"
#include "core/formats/image/png-decoder.h"
#include "core/formats/image/png-encoder.h"
#include "core/formats/io/file.h"
#include "core/formats/legend/import.h"
#include "core/level/findings.h"

/* A map has a few colours or characters, and a picture has more. */
#define MAX_KEYS_OF_A_MAP 10

static gboolean
shares_characters (GBytes *bytes, GBytes *other)
{
  gboolean is_used[G_MAXUINT8 + 1] = { 0 };
  gsize size;
  const guint8 *data = g_bytes_get_data (other, &size);
  gsize n_shared = 0;

  for (gsize i = 0; i < size; i++)
    is_used[data[i]] = TRUE;
  data = g_bytes_get_data (bytes, &size);
  for (gsize i = 0; i < size; i++)
    n_shared += is_used[data[i]] || data[i] == '\r';
  return 10 * n_shared >= 9 * size;
}

/* Catches a level with a typo. Spaces are ignored, since a text picture is mostly spaces. */
static gboolean
is_mostly_our_characters (GBytes *bytes, const MeiroLevelType *type)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  gsize n_ours = 0;
  gsize n_marks = 0;

  for (gsize i = 0; i < size; i++)
    {
      if (g_ascii_isspace (data[i]))
        continue;
      n_marks++;
      for (int cell = 0; cell < type->n_cells && data[i] != '\0'; cell++)
        n_ours += type->cells[cell].format <= 1 && strchr (type->cells[cell].glyphs, data[i]) != NULL;
    }
  return n_marks > 0 && 10 * n_ours >= 9 * n_marks;
}

/* Catches a level with a soft brush stroke across it. */
static gboolean
is_mostly_our_colours (const MeiroSourceGrid *grid)
{
  int n_ours = 0;

  for (guint i = 0; i < grid->keys->len; i++)
    if (g_array_index (grid->keys, MeiroKey, i).cell != MEIRO_UNKNOWN)
      n_ours += g_array_index (grid->keys, MeiroKey, i).count;
  return 10 * n_ours >= 8 * grid->width * grid->height;
}

static gboolean
plays_by_our_guess (const MeiroSourceGrid *grid)
{
  g_autoptr (MeiroLegend) guess = meiro_import_guess (grid, FALSE);
  g_autoptr (GPtrArray) levels = meiro_import (grid, guess, FALSE, NULL, NULL);

  return levels != NULL && meiro_findings_require_playable (levels->pdata[0], NULL);
}

static gboolean
is_foreign_map (const MeiroSource *source, GBytes *foreign)
{
  g_autoptr (MeiroSourceGrid) grid = meiro_formats_read_grid (source);

  if (grid == NULL || grid->photo != NULL)
    return FALSE;

  gboolean has_few_keys = grid->representatives->len <= MAX_KEYS_OF_A_MAP;

  if (grid->header.type != NULL || grid->kind == MEIRO_KEYS_TILES || grid->text_form >= MEIRO_TEXT_BRACKETS)
    return TRUE;
  if (grid->kind == MEIRO_KEYS_COLOURS)
    return is_mostly_our_colours (grid)
           || (has_few_keys && !grid->is_lossy && MAX (grid->width, grid->height) <= MEIRO_MAX_SIDE);
  return (has_few_keys && plays_by_our_guess (grid))
         || (foreign != NULL && !meiro_png_has_signature (foreign)
             && shares_characters (source->bytes, foreign));
}

gboolean
meiro_file_holds_level (const char *path, GBytes *foreign)
{
  g_autoptr (GBytes) bytes = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? meiro_file_read (path, NULL) : NULL;
  MeiroSource source = { path, bytes };
  g_autoptr (GError) error = NULL;

  if (bytes == NULL || meiro_png_is_picture (bytes))
    return FALSE;

  const MeiroFormat *format = meiro_format_of_source (&source);

  /* Nobody keeps a map as SVG, and SVG pictures are slow to render. */
  if (format == meiro_format_of_name (".svg"))
    return FALSE;
  /* These formats can only have been detected from the contents, so it is a level even if it has a mistake.
   */
  if (format == meiro_format_of_name (".maze") || format == meiro_format_of_packs ()
      || is_mostly_our_characters (bytes, meiro_game_default ()->level_type))
    return TRUE;

  g_autoptr (GPtrArray) levels = meiro_formats_read (&source, &error);

  return levels != NULL || g_error_matches (error, MEIRO_ERROR, MEIRO_ERROR_TOO_NEW)
         || is_foreign_map (&source, foreign);
}
