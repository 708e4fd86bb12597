#include "core/formats/image/foreign-image.h"

#include "core/base/error.h"
#include "core/formats/export-reduction.h"
#include "core/formats/image/blur.h"
#include "core/formats/image/pixbuf-decoder.h"
#include "core/formats/image/png-decoder.h"
#include "core/formats/io/file.h"
#include "core/formats/legend/import.h"
#include "core/formats/native/enlargement.h"
#include "core/formats/native/pixel-map.h"
#include "core/formats/trace/placing.h"
#include "core/formats/trace/trace.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define N_CLASSES 256
#define LEVELS 6 /* Per channel, when an image has too many colours to keep exactly. */
#define SNIFFED_BYTES 256
#define SHARP_EDGE 96
#define MAX_CHOSEN_COLOURS 12
#define LONGEST_UNENLARGED 40 /* An image no larger is taken as it is, however smooth. */
#define LONGEST_UNTRACED 64   /* A map with more cells a side may be a picture of one with fewer. */
#define LONGEST_LOSSY_MAP 128
#define JPEG_SIGNATURE "\xFF\xD8\xFF"

typedef struct
{
  gboolean is_coarse;
  gboolean overflowed;
  int n_classes;
  guint32 colours[N_CLASSES];
  guint64 sums[N_CLASSES][4]; /* Of a coarse class: blue, green, red, and how many were added. */
} Palette;

/* A text maze may start like an image, with "P1" or "BM", so text images are known only by extension. */
gboolean
meiro_image_recognise (GBytes *bytes)
{
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);
  g_autofree char *type =
      size > 0 ? g_content_type_guess (NULL, data, MIN (size, SNIFFED_BYTES), NULL) : NULL;

  return type != NULL && g_str_has_prefix (type, "image/")
         && !g_utf8_validate_len ((const char *) data, size, NULL);
}

static gboolean
classify_exactly (guint32 colour, MeiroPoint at, guint8 *class, gpointer data, GError **error)
{
  Palette *palette = data;
  int i = 0;

  while (i < palette->n_classes && palette->colours[i] != colour)
    i++;
  palette->overflowed = i == N_CLASSES;
  if (palette->overflowed)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE, "Too many colours");
  palette->colours[i] = colour;
  palette->n_classes = MAX (palette->n_classes, i + 1);
  *class = i;
  return TRUE;
}

static gboolean
classify_coarsely (guint32 colour, MeiroPoint at, guint8 *class, gpointer data, GError **error)
{
  Palette *palette = data;
  int bin = 0;

  for (int channel = 0; channel < 3; channel++)
    bin = bin * LEVELS + (int) (colour >> 8 * channel & 0xFF) * LEVELS / 256;
  *class = colour == MEIRO_TRANSPARENT ? N_CLASSES - 1 : bin;
  for (int channel = 0; channel < 4; channel++)
    palette->sums[*class][channel] += channel < 3 ? colour >> 8 * channel & 0xFF : 1;
  return TRUE;
}

static gboolean
decode_with (MeiroRaster *image, GBytes *bytes, MeiroClassifier classify, Palette *palette, GError **error)
{
  meiro_raster_clear (image);
  return meiro_png_has_signature (bytes) ? meiro_png_decode (image, bytes, classify, palette, error)
                                         : meiro_pixbuf_decode (image, bytes, classify, palette, error);
}

/* Colours are kept exactly, unless there are so many that no author can have chosen them. */
static gboolean
decode (MeiroRaster *image, GBytes *bytes, Palette *palette, GError **error)
{
  if (decode_with (image, bytes, classify_exactly, palette, error))
    return TRUE;
  if (!palette->overflowed)
    return FALSE;
  g_clear_error (error);
  *palette = (Palette){ .is_coarse = TRUE, .n_classes = N_CLASSES };
  if (!decode_with (image, bytes, classify_coarsely, palette, error))
    return FALSE;
  for (int i = 0; i < N_CLASSES; i++)
    for (int channel = 0; channel < 3; channel++)
      palette->colours[i] |= palette->sums[i][channel] / MAX (palette->sums[i][3], 1) << 8 * channel;
  palette->colours[N_CLASSES - 1] = MEIRO_TRANSPARENT;
  return TRUE;
}

/* Whether edges lie on the seams of `factor`-pixel blocks. A lossy image smears edges, and adds a few. */
static gboolean
fits_blocks (const int *edges, int length, int factor, gboolean is_lossy)
{
  int slack = is_lossy && factor >= 6 ? 1 : 0;
  gint64 all = 0;
  gint64 off_seam = 0;

  for (int i = 0; i < length; i++)
    {
      all += edges[i];
      off_seam += (i + slack) % factor > 2 * slack ? edges[i] : 0;
    }
  return length % factor == 0 && all > 0 && off_seam * 20 <= (is_lossy ? all : 0);
}

/* The enlargement of an image whose blocks are not uniform. A difference above `contrast` is an edge. */
static int
rough_enlargement (const MeiroRaster *image, const Palette *palette, int contrast, gboolean is_lossy)
{
  g_autofree int *across = g_new0 (int, image->width);
  g_autofree int *down = g_new0 (int, image->height);
  g_autofree guint8 (*is_edge)[N_CLASSES] = g_malloc0_n (N_CLASSES, N_CLASSES);

  for (int a = 0; a < palette->n_classes; a++)
    for (int b = 0; b < palette->n_classes; b++)
      is_edge[a][b] = meiro_colour_distance (palette->colours[a], palette->colours[b]) > contrast;
  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      {
        const guint8 *class = image->classes + (gsize) y * image->width + x;

        across[x] += x > 0 && is_edge[*class][class[-1]];
        down[y] += y > 0 && is_edge[*class][class[-image->width]];
      }
  for (int factor = MIN (image->width, image->height) / MEIRO_MIN_SIDE; factor > 1; factor--)
    if (fits_blocks (across, image->width, factor, is_lossy)
        && fits_blocks (down, image->height, factor, is_lossy))
      return factor;
  return 1;
}

/* Measures an image with blended cells. If it is sharp and `has_blocks`, `size` is left as it is. */
static gboolean
measure_blended (MeiroSourceGrid *grid, GBytes *bytes, MeiroPoint *size, gboolean has_blocks, GError **error)
{
  g_auto (MeiroRaster) brightness = { 0 };

  if (!decode_with (&brightness, bytes, meiro_blur_classify, NULL, error))
    return FALSE;

  gboolean is_blurred = meiro_blur_is_present (&brightness);

  if (has_blocks && !is_blurred)
    return TRUE;
  if (meiro_blur_count_cells (&brightness, is_blurred, size))
    return grid->is_lossy = TRUE;
  return !is_blurred
         || meiro_fail (
             error, MEIRO_ERROR_INVALID,
             _ ("The image is too blurred to tell its cells apart. Use the original, or enlarge that without smoothing."));
}

/* Sets the grid's size in cells. */
static gboolean
measure (MeiroSourceGrid *grid, const MeiroRaster *image, const Palette *palette, const MeiroSource *source,
         GError **error)
{
  int factor = meiro_enlargement_find (image, grid->header.size);
  gboolean is_exact = factor > 1 || grid->header.size.x == image->width;

  if (!is_exact && grid->header.size.x == 0)
    factor = rough_enlargement (
        image, palette, grid->is_lossy ? SHARP_EDGE : meiro_source_grid_tolerance (grid), grid->is_lossy);

  MeiroPoint size = { image->width / factor, image->height / factor };

  if (!is_exact && !source->as_lines && palette->n_classes > MAX_CHOSEN_COLOURS
      && MAX (image->width, image->height) > LONGEST_UNENLARGED
      && !measure_blended (grid, source->bytes, &size, factor > 1, error))
    return FALSE;
  meiro_enlargement_explain (image, grid->header.size, size, &grid->omissions);
  grid->width = size.x;
  grid->height = size.y;
  return TRUE;
}

/* Each cell has the colour of its middle. */
static void
sample (MeiroSourceGrid *grid, const MeiroRaster *image, const Palette *palette)
{
  int keys[N_CLASSES];

  for (int i = 0; i < palette->n_classes; i++)
    {
      g_autofree char *name = meiro_legend_format_colour (palette->colours[i]);

      keys[i] = meiro_source_grid_add_key (grid, name,
                                           meiro_pixel_map_cell_of (grid->type, palette->colours[i]), NULL);
      meiro_source_grid_key (grid, keys[i])->colour = palette->colours[i];
    }

  guint16 *place = meiro_source_grid_add_layer (grid);
  g_autofree int *middles = g_new (int, grid->width);

  for (int x = 0; x < grid->width; x++)
    middles[x] = (2 * x + 1) * image->width / (2 * grid->width);
  for (int y = 0; y < grid->height; y++)
    {
      const guint8 *row =
          image->classes + (gsize) (2 * y + 1) * image->height / (2 * (gsize) grid->height) * image->width;

      for (int x = 0; x < grid->width; x++)
        *place++ = keys[row[middles[x]]];
    }
}

/* `cause` is set if the image is read, but its cells cannot be told apart. */
static MeiroSourceGrid *
read_as_pixel_map (const MeiroSource *source, GError **cause, GError **error)
{
  g_autoptr (MeiroSourceGrid) grid =
      meiro_source_grid_new (MEIRO_KEYS_COLOURS, meiro_source_assumed_type (source));
  g_auto (MeiroRaster) image = { 0 };
  Palette palette = { 0 };

  if (!decode (&image, source->bytes, &palette, error))
    return meiro_file_fail (source->name, error);

  MeiroSource noted_source = *source;

  noted_source.omissions = &grid->omissions;
  if (!meiro_pixel_map_read_header (&grid->header, &noted_source, &image, palette.colours, palette.n_classes,
                                    error))
    return NULL;
  if (grid->header.type != NULL)
    grid->type = grid->header.type;
  grid->is_lossy =
      palette.is_coarse
      || memcmp (g_bytes_get_data (source->bytes, NULL), JPEG_SIGNATURE, strlen (JPEG_SIGNATURE)) == 0;

  if (measure (grid, &image, &palette, source, cause))
    sample (grid, &image, &palette);
  return meiro_source_grid_finish (g_steal_pointer (&grid));
}

static gboolean
may_be_picture (const MeiroSourceGrid *map, const MeiroSource *source)
{
  return map->layers->len == 0
         || (map->header.size.x == 0 && !source->as_lines && MAX (map->width, map->height) > LONGEST_UNTRACED
             && !meiro_guesser ()->is_line_map (map));
}

MeiroSourceGrid *
meiro_image_read_grid (const MeiroSource *source, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (MeiroSourceGrid) map = read_as_pixel_map (source, &cause, error);

  if (map == NULL)
    return NULL;

  /* Cells that hold more than their colour are read wrongly as blended ones. */
  gboolean is_blended = map->is_lossy && map->omissions != NULL;

  if (source->n_cells.x == 0 && !is_blended && !may_be_picture (map, source))
    return g_steal_pointer (&map);

  g_autoptr (GdkPixbuf) photo = meiro_photo_load (source->bytes, error);
  MeiroPlacement placement;

  if (photo == NULL)
    return meiro_file_fail (source->name, error);

  gboolean is_placed = meiro_placing_find (photo, source->n_cells, &placement);
  g_autoptr (MeiroSourceGrid) traced = meiro_trace (photo, placement, map->type);
  gboolean is_map =
      cause == NULL
      && MAX (map->width, map->height) <= (map->is_lossy && !is_blended ? LONGEST_LOSSY_MAP : MEIRO_MAX_SIDE);
  gboolean is_same_grid = traced->width == map->width && traced->height == map->height;

  if (source->n_cells.x == 0 && is_map
      && (!is_placed || (is_same_grid && traced->kind == MEIRO_KEYS_COLOURS)))
    return g_steal_pointer (&map);
  traced->header = map->header;
  map->header = (MeiroHeader){ 0 };
  traced->is_unplaced = !is_placed;
  if (cause == NULL && !map->is_lossy)
    meiro_level_check_size (map->width, map->height, &cause);
  if (cause != NULL && !is_placed)
    traced->caveat = g_strdup (cause->message);
  if (is_placed && source->n_cells.x == 0)
    meiro_source_grid_note_omission (traced, _ ("The picture is traced as %d × %d cells."), traced->width,
                                     traced->height);
  return g_steal_pointer (&traced);
}

static gboolean
parse_colours (const MeiroLegend *legend, guint32 *spare, GError **error)
{
  for (guint i = 0; i < legend->keys->len; i++)
    {
      guint32 colour;

      if (!meiro_legend_require_colour (legend->keys->pdata[i], &colour, error))
        return FALSE;
      if (colour == *spare)
        *spare = 0x808080;
    }
  return TRUE;
}

/* A "*" is painted white. */
gboolean
meiro_image_export (MeiroExport *export, GError **error)
{
  const MeiroLevel *level = export->level;
  const char *keys[G_MAXUINT8 + 1] = { 0 };
  guint32 spare = 0xFFFFFF;

  if (!parse_colours (export->legend, &spare, error))
    return FALSE;

  g_autofree char *rest_key = meiro_legend_format_colour (spare);

  if (!meiro_export_reduce (export, export->legend, rest_key, keys, error))
    return FALSE;

  guint32 colours[G_MAXUINT8 + 1] = { 0 };

  for (int cell = 0; cell < level->type->n_cells; cell++)
    if (keys[cell] != NULL)
      meiro_legend_parse_colour (keys[cell], &colours[cell]);
  export->bytes = meiro_pixel_map_write_in_colours (level, colours);
  return TRUE;
}
