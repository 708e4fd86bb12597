#include "core/formats/native/pixel-map.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/image/png-decoder.h"
#include "core/formats/image/png-encoder.h"
#include "core/formats/io/file.h"
#include "core/formats/legend/source-grid.h"
#include "core/formats/native/enlargement.h"
#include "core/formats/native/header.h"
#include "core/formats/native/png-settings-cache.h"
#include "core/formats/native/png-settings.h"
#include "core/level/resizing.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

/* Two unrelated mazes agree in about three fifths of their cells. */
#define MIN_SIMILARITY 0.8

#define COLOUR_TOLERANCE 12

/* The settings may follow the pixels, so pixels are first classified by the colours of every game. */
typedef struct
{
  guint32 colours[256]; /* Those met so far. A pixel's class is an index into this. */
  int n_colours;
} Palette;

static gboolean
is_near (guint32 a, guint32 b)
{
  return meiro_colour_distance (a, b) <= COLOUR_TOLERANCE;
}

int
meiro_pixel_map_cell_of (const MeiroLevelType *type, guint32 colour)
{
  for (int cell = 0; cell < type->n_cells; cell++)
    if (is_near (colour, type->cells[cell].colour))
      return cell;
  return MEIRO_NO_CELL;
}

static gboolean
classify_pixel (guint32 colour, MeiroPoint at, guint8 *class, gpointer data, GError **error)
{
  Palette *palette = data;

  for (*class = 0; *class < palette->n_colours; ++*class)
    if (is_near (colour, palette->colours[*class]))
      return TRUE;

  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    {
      int cell = meiro_pixel_map_cell_of ((*game)->level_type, colour);

      if (cell >= 0)
        {
          palette->colours[palette->n_colours++] = (*game)->level_type->cells[cell].colour;
          return TRUE;
        }
    }
  return meiro_fail (
      error, MEIRO_ERROR_FOREIGN,
      _ ("The pixel at %d, %d has the colour %06X, which is not one of Meiro's cell colours. Another program's map would need a legend."),
      at.x, at.y, colour);
}

static gboolean
translate_palette (const Palette *palette, const MeiroLevelType *type, MeiroCell *cells)
{
  for (int i = 0; i < palette->n_colours; i++)
    {
      int cell = meiro_pixel_map_cell_of (type, palette->colours[i]);

      if (cell < 0)
        return FALSE;
      cells[i] = cell;
    }
  return TRUE;
}

/* The game that has every colour in use, and the cell for each. */
static const MeiroLevelType *
identify_game (const Palette *palette, const MeiroLevelType *named, MeiroCell *cells, GError **error)
{
  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    if ((named == NULL || named == (*game)->level_type)
        && translate_palette (palette, (*game)->level_type, cells))
      return (*game)->level_type;
  if (named != NULL)
    g_set_error_literal (error, MEIRO_ERROR, MEIRO_ERROR_FOREIGN,
                         _ ("The image has the colours of another game's cells."));
  else
    g_set_error_literal (
        error, MEIRO_ERROR, MEIRO_ERROR_FOREIGN,
        _ ("The image mixes the colours of several games. Another program's map would need a legend."));
  return NULL;
}

static gboolean
has_any_colour (const MeiroLevelType *type, const guint32 *colours, int n_colours)
{
  for (int i = 0; i < n_colours; i++)
    if (colours[i] != MEIRO_TRANSPARENT && meiro_pixel_map_cell_of (type, colours[i]) != MEIRO_NO_CELL)
      return TRUE;
  return FALSE;
}

/* The share of overlapping cells that match, when the image's corner lies at `offset` in the level. */
static double
similarity (const MeiroLevel *level, const MeiroRaster *image, const MeiroCell *cells, int factor,
            MeiroPoint offset)
{
  MeiroRect both =
      meiro_rect_intersect (meiro_level_bounds (level),
                            (MeiroRect){ offset.x, offset.y, image->width / factor, image->height / factor });
  int n_alike = 0;

  for (int y = both.y; y < both.y + both.height; y++)
    for (int x = both.x; x < both.x + both.width; x++)
      n_alike += meiro_level_has (
          level, (MeiroPoint){ x, y },
          cells[image->classes[((gsize) (y - offset.y) * image->width + x - offset.x) * factor]]);
  return (double) n_alike / MAX (both.width * both.height, 1);
}

/* TRUE for the same size, or a crop or extension from a corner, side or centre. FALSE means a reused path. */
static gboolean
is_same_level (const MeiroLevel *cached, const MeiroRaster *image, const guint32 *colours, int n_colours)
{
  int factor = meiro_enlargement_find (image, (MeiroPoint){ cached->width, cached->height });
  MeiroPoint spare = { cached->width - image->width / factor, cached->height - image->height / factor };
  MeiroCell cells[256] = { 0 };

  if (image->width * cached->height == image->height * cached->width && image->width % cached->width == 0)
    return TRUE;
  for (int i = 0; i < n_colours; i++)
    cells[i] = (MeiroCell) meiro_pixel_map_cell_of (cached->type, colours[i]);
  for (int anchor = 0; anchor < 9; anchor++)
    if (similarity (cached, image, cells, factor,
                    (MeiroPoint){ spare.x * (anchor % 3) / 2, spare.y * (anchor / 3) / 2 })
        >= MIN_SIMILARITY)
      return TRUE;
  return FALSE;
}

static gboolean
affects_result (const MeiroLevel *cached, const MeiroRaster *image)
{
  return meiro_settings_exist (cached)
         || meiro_enlargement_find (image, (MeiroPoint){ cached->width, cached->height })
                != meiro_enlargement_find (image, (MeiroPoint){ 0, 0 });
}

gboolean
meiro_pixel_map_read_header (MeiroHeader *header, const MeiroSource *source, const MeiroRaster *image,
                             const guint32 *colours, int n_colours, GError **error)
{
  g_autofree char *settings = NULL;

  if (!meiro_png_settings_find (image, &settings, error))
    {
      meiro_file_prefix_error (error, source->name);
      return FALSE;
    }

  g_autoptr (MeiroLevel) cached =
      settings == NULL && source->uses_cache ? meiro_png_cache_recall (source->name) : NULL;

  if (cached != NULL && has_any_colour (cached->type, colours, n_colours)
      && is_same_level (cached, image, colours, n_colours) && affects_result (cached, image))
    {
      settings = meiro_settings_to_text (cached);
      meiro_string_add_line (
          source->omissions,
          _ ("Another program dropped the title, rules and size. They are back, and saving keeps them in the file."));
      if (source->is_restored != NULL)
        *source->is_restored = TRUE;
    }
  return meiro_header_parse_text (header, source, settings != NULL ? settings : "", error);
}

static MeiroLevel *
sample_cells (const MeiroSource *source, const MeiroRaster *image, const Palette *palette,
              const MeiroHeader *header, GError **error)
{
  MeiroCell cells[G_N_ELEMENTS (palette->colours)] = { 0 };
  const MeiroLevelType *type = identify_game (palette, header->type, cells, error);
  int factor = meiro_enlargement_find (image, header->size);
  MeiroPoint size = { image->width / factor, image->height / factor };

  if (type == NULL || !meiro_level_check_size (size.x, size.y, error))
    return meiro_file_fail (source->name, error);

  MeiroLevel *level = meiro_header_new_level (header, type, size.x, size.y);

  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++)
      meiro_level_set (level, (MeiroPoint){ x, y },
                       cells[image->classes[((gsize) y * image->width + x) * factor]]);
  meiro_enlargement_explain (image, header->size, size, source->omissions);
  meiro_resizing_follow (level, header->size, source->omissions);
  if (source->style != NULL)
    *source->style = (MeiroFileStyle){ factor, g_array_ref (image->texts) };
  if (source->uses_cache)
    meiro_png_cache_store (source->name, level);
  return level;
}

MeiroLevel *
meiro_pixel_map_read (const MeiroSource *source, GError **error)
{
  g_auto (MeiroRaster) image = { 0 };
  g_auto (MeiroHeader) header = { 0 };
  Palette palette = { 0 };

  if (!meiro_png_decode (&image, source->bytes, classify_pixel, &palette, error))
    return meiro_file_fail (source->name, error);
  if (!meiro_pixel_map_read_header (&header, source, &image, palette.colours, palette.n_colours, error))
    return NULL;
  return sample_cells (source, &image, &palette, &header, error);
}

gboolean
meiro_pixel_map_suffices (const MeiroLevel *level)
{
  g_autoptr (GString) play = g_string_new (NULL);

  meiro_settings_describe_play (level, play);
  return play->len == 0
         && meiro_enlargement_find (&(MeiroRaster){ level->width, level->height, level->cells },
                                    (MeiroPoint){ 0, 0 })
                == 1;
}

/* It has only the cells of the level's format, so that an earlier release knows every colour. */
static void
set_palette (png_structp png, png_infop info, const MeiroLevel *level)
{
  const MeiroLevelType *type = level->type;
  int format = meiro_level_find_cell_format (level);
  int n_colours = 0;
  png_color colours[256] = { 0 };
  png_byte alphas[256] = { 0 };

  while (n_colours < type->n_cells && type->cells[n_colours].format <= format)
    n_colours++;
  for (int i = 0; i < n_colours; i++)
    {
      guint32 colour = type->cells[i].colour;

      if (colour != MEIRO_TRANSPARENT)
        {
          colours[i] = (png_color){ colour >> 16, colour >> 8 & 0xFF, colour & 0xFF };
          alphas[i] = 0xFF;
        }
    }
  png_set_PLTE (png, info, colours, n_colours);
  png_set_tRNS (png, info, alphas, n_colours, NULL);
}

/* Each kind of cell has `depth` bytes in `pixels`. Writing to memory cannot fail. */
static GBytes *
encode (const MeiroLevel *level, const MeiroFileStyle *style, const guint8 *pixels, gsize depth)
{
  int factor = meiro_pixel_map_fit_enlargement (level, style);
  g_autofree guint8 *row = g_malloc (depth * level->width * factor);
  GByteArray *file = g_byte_array_new ();
  png_infop info;
  png_structp png = meiro_png_writer_new (file, &info);

  png_set_IHDR (png, info, level->width * factor, level->height * factor, 8,
                depth == 1 ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  if (depth == 1)
    set_palette (png, info, level);
  meiro_png_settings_write (png, info, level, style != NULL ? style->texts : NULL);
  png_write_info (png, info);
  for (int y = 0; y < level->height; y++)
    {
      for (int x = 0; x < level->width * factor; x++)
        memcpy (row + x * depth, pixels + meiro_level_get (level, (MeiroPoint){ x / factor, y }) * depth,
                depth);
      for (int i = 0; i < factor; i++)
        png_write_row (png, row);
    }
  png_write_end (png, NULL);
  png_destroy_write_struct (&png, &info);
  return g_byte_array_free_to_bytes (file);
}

int
meiro_pixel_map_fit_enlargement (const MeiroLevel *level, const MeiroFileStyle *style)
{
  int most = MEIRO_MAX_IMAGE_SIDE / MAX (level->width, level->height);

  return style != NULL ? CLAMP (style->enlargement, 1, most) : 1;
}

GBytes *
meiro_pixel_map_write (const MeiroLevel *level, const MeiroFileStyle *style)
{
  guint8 indices[G_MAXUINT8 + 1] = { 0 };

  for (int cell = 0; cell < level->type->n_cells; cell++)
    indices[cell] = cell;
  return encode (level, style, indices, 1);
}

GBytes *
meiro_pixel_map_write_in_colours (const MeiroLevel *level, const guint32 *colours)
{
  guint32 rgba[G_MAXUINT8 + 1] = { 0 };

  for (int cell = 0; cell < level->type->n_cells; cell++)
    rgba[cell] = colours[cell] == MEIRO_TRANSPARENT ? 0 : GUINT32_TO_BE (colours[cell] << 8 | 0xFF);
  return encode (level, NULL, (const guint8 *) rgba, sizeof *rgba);
}
