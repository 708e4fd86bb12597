#include "core/formats/pixel-map.h"

#include "core/base/error.h"
#include "core/formats/file.h"
#include "core/formats/header.h"
#include "core/formats/legend/chart.h"
#include "core/formats/png-decoder.h"
#include "core/formats/png-encoder.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

#define COLOUR_TOLERANCE 12

/* The settings may follow the pixels, so pixels are first sorted by the colours of every game. */
typedef struct
{
  const MeiroLevelType *const *types;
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
sort_pixel (guint32 colour, MeiroPoint at, guint8 *class, gpointer data, GError **error)
{
  Palette *palette = data;

  for (*class = 0; *class < palette->n_colours; ++*class)
    if (is_near (colour, palette->colours[*class]))
      return TRUE;

  for (const MeiroLevelType *const *type = palette->types; *type != NULL; type++)
    {
      int cell = meiro_pixel_map_cell_of (*type, colour);

      if (cell >= 0)
        {
          palette->colours[palette->n_colours++] = (*type)->cells[cell].colour;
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
  for (const MeiroLevelType *const *type = palette->types; *type != NULL; type++)
    if ((named == NULL || named == *type) && translate_palette (palette, *type, cells))
      return *type;
  if (named != NULL)
    g_set_error_literal (error, MEIRO_ERROR, MEIRO_ERROR_FOREIGN,
                         _ ("The image has the colours of another game's cells."));
  else
    g_set_error_literal (
        error, MEIRO_ERROR, MEIRO_ERROR_FOREIGN,
        _ ("The image mixes the colours of several games. Another program's map would need a legend."));
  return NULL;
}

static int
common_divisor (int a, int b)
{
  while (b != 0)
    {
      int rest = a % b;

      a = b;
      b = rest;
    }
  return a;
}

/* The side of the largest squares of one colour that tile the image. */
static int
block_size (const MeiroRaster *image)
{
  int size = common_divisor (image->width, image->height);

  for (int y = 0; y < image->height && size > 1; y++)
    {
      const guint8 *row = image->classes + (gsize) y * image->width;

      if (y > 0 && memcmp (row, row - image->width, image->width) == 0)
        continue;
      size = common_divisor (size, y);
      for (int x = 1; x < image->width; x++)
        if (row[x] != row[x - 1])
          size = common_divisor (size, x);
    }
  return size;
}

int
meiro_pixel_map_enlargement (const MeiroRaster *image, MeiroPoint stated)
{
  int block = block_size (image);
  int factor = stated.x > 0 ? image->width / stated.x : 0;

  /* A level that is itself drawn in blocks can only be told from an enlarged one by its stated size. */
  if (factor > 0 && block % factor == 0 && stated.x * factor == image->width
      && stated.y * factor == image->height)
    return factor;

  for (factor = block; factor > 1; factor--)
    if (block % factor == 0 && MIN (image->width, image->height) / factor >= MEIRO_MIN_SIDE)
      break;
  return MAX (factor, 1);
}

static MeiroLevel *
sample_cells (const MeiroRaster *image, const Palette *palette, const MeiroHeader *header, GError **error)
{
  MeiroCell cells[G_N_ELEMENTS (palette->colours)] = { 0 };
  const MeiroLevelType *type = identify_game (palette, header->type, cells, error);
  int factor = meiro_pixel_map_enlargement (image, header->size);

  if (type == NULL || !meiro_level_check_size (image->width / factor, image->height / factor, error))
    return NULL;

  MeiroLevel *level = meiro_header_new_level (header, type, image->width / factor, image->height / factor);

  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++)
      meiro_level_set (level, (MeiroPoint){ x, y },
                       cells[image->classes[((gsize) y * image->width + x) * factor]]);
  return level;
}

MeiroLevel *
meiro_pixel_map_read (const MeiroSource *source, GError **error)
{
  g_auto (MeiroRaster) image = { 0 };
  g_auto (MeiroHeader) header = { 0 };
  Palette palette = { .types = source->types };
  MeiroLevel *level = NULL;

  if (meiro_png_decode (&image, source->bytes, MEIRO_PNG_KEYWORD, sort_pixel, &palette, error))
    {
      if (!meiro_header_parse_text (&header, source, image.text != NULL ? image.text : "", error))
        return NULL;
      level = sample_cells (&image, &palette, &header, error);
    }
  if (level == NULL)
    meiro_file_prefix_error (error, source->name);
  return level;
}

static void
set_palette (png_structp png, png_infop info, const MeiroLevelType *type)
{
  png_color colours[256] = { 0 };
  png_byte alphas[256] = { 0 };

  for (int i = 0; i < type->n_cells; i++)
    {
      guint32 colour = type->cells[i].colour;

      if (colour != MEIRO_TRANSPARENT)
        {
          colours[i] = (png_color){ colour >> 16, colour >> 8 & 0xFF, colour & 0xFF };
          alphas[i] = 0xFF;
        }
    }
  png_set_PLTE (png, info, colours, type->n_cells);
  png_set_tRNS (png, info, alphas, type->n_cells, NULL);
}

/* Into memory, and of a valid level, so libpng has no error to report. */
GBytes *
meiro_pixel_map_write (const MeiroLevel *level)
{
  g_autofree char *settings = meiro_settings_to_text (level);
  GByteArray *file = g_byte_array_new ();
  png_infop info;
  png_structp png = meiro_png_writer_new (file, &info);

  png_set_IHDR (png, info, level->width, level->height, 8, PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  set_palette (png, info, level->type);
  png_set_text (
      png, info,
      &(png_text){ .compression = PNG_ITXT_COMPRESSION_NONE, .key = MEIRO_PNG_KEYWORD, .text = settings }, 1);
  png_write_info (png, info);
  for (int y = 0; y < level->height; y++)
    png_write_row (png, level->cells + (gsize) y * level->width);
  png_write_end (png, NULL);
  png_destroy_write_struct (&png, &info);
  return g_byte_array_free_to_bytes (file);
}
