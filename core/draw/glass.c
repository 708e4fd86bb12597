#include "core/draw/glass.h"

#define TILE_PIXELS 64

struct MeiroGlass
{
  cairo_surface_t *sheet; /* Whole tiles wide and high, and clear between frames. */
  MeiroPoint size;
  int scale_factor;
  GPtrArray *tiles;
  MeiroPoint count; /* Of them. */
  gint64 last_serial;
};

/* The pixels of a tile, in the sheet or in its own image. */
typedef struct
{
  guchar *first;
  gsize stride;
  gsize row_bytes;
  gsize n_rows;
} Pixels;

MeiroGlass *
meiro_glass_new (void)
{
  MeiroGlass *glass = g_new0 (MeiroGlass, 1);

  glass->tiles = meiro_tiles_new ();
  return glass;
}

void
meiro_glass_free (MeiroGlass *glass)
{
  cairo_surface_destroy (glass->sheet);
  g_ptr_array_unref (glass->tiles);
  g_free (glass);
}

static void
resize (MeiroGlass *glass, MeiroPoint size, int scale_factor)
{
  MeiroPoint count = meiro_tiles_cover (glass->tiles, size, TILE_PIXELS);

  cairo_surface_destroy (glass->sheet);
  glass->sheet =
      meiro_tile_image_new (CAIRO_FORMAT_ARGB32, count.x * TILE_PIXELS, count.y * TILE_PIXELS, scale_factor);
  glass->size = size;
  glass->scale_factor = scale_factor;
  glass->count = count;
}

cairo_t *
meiro_glass_begin (MeiroGlass *glass, MeiroPoint size, int scale_factor)
{
  if (!meiro_point_equal (size, glass->size) || scale_factor != glass->scale_factor)
    resize (glass, size, scale_factor);

  cairo_t *cr = cairo_create (glass->sheet);

  cairo_rectangle (cr, 0, 0, size.x, size.y);
  cairo_clip (cr);
  /* What moves can be drawn a little more roughly. */
  cairo_set_tolerance (cr, 0.25);
  return cr;
}

static Pixels
pixels_of (const MeiroGlass *glass, cairo_surface_t *image, MeiroPoint place)
{
  gsize side = (gsize) TILE_PIXELS * glass->scale_factor;
  gsize stride = cairo_image_surface_get_stride (image);
  gsize row_bytes = side * sizeof (guint32);

  return (Pixels){ cairo_image_surface_get_data (image) + place.y * side * stride + place.x * row_bytes,
                   stride, row_bytes, side };
}

static gboolean
are_same (Pixels a, Pixels b)
{
  for (gsize row = 0; row < a.n_rows; row++)
    if (memcmp (a.first + row * a.stride, b.first + row * b.stride, a.row_bytes) != 0)
      return FALSE;
  return TRUE;
}

static void
copy (Pixels to, Pixels from)
{
  for (gsize row = 0; row < to.n_rows; row++)
    memcpy (to.first + row * to.stride, from.first + row * from.stride, to.row_bytes);
}

/* Finds the tiles of a row that anything touched. It goes along whole lines, as the pixels lie in memory. */
static void
find_ink (const MeiroGlass *glass, int row, gboolean *is_inked, gsize n_across, const guchar *clear_line)
{
  Pixels band = pixels_of (glass, glass->sheet, (MeiroPoint){ 0, row });

  for (const guchar *line = band.first; line < band.first + band.n_rows * band.stride; line += band.stride)
    for (gsize x = 0, end; x < n_across; x = end + 1)
      {
        for (end = x; end < n_across && !is_inked[end];)
          end++;
        if (memcmp (line + x * band.row_bytes, clear_line, (end - x) * band.row_bytes) == 0)
          continue;
        for (; x < end; x++)
          is_inked[x] = memcmp (line + x * band.row_bytes, clear_line, band.row_bytes) != 0;
      }
}

static void
cut_tile (MeiroGlass *glass, MeiroTile *tile, Pixels clear)
{
  const MeiroPoint corner = { 0, 0 };
  Pixels painted = pixels_of (glass, glass->sheet, tile->place);

  if (tile->image == NULL || !are_same (painted, pixels_of (glass, tile->image, corner)))
    {
      /* The last frame may still hold the old image. */
      cairo_surface_destroy (tile->image);
      tile->image = meiro_tile_image_new (CAIRO_FORMAT_ARGB32, TILE_PIXELS, TILE_PIXELS, glass->scale_factor);
      tile->serial = ++glass->last_serial;
      copy (pixels_of (glass, tile->image, corner), painted);
      cairo_surface_mark_dirty (tile->image);
    }
  copy (painted, clear);
}

void
meiro_glass_finish (MeiroGlass *glass)
{
  MeiroPoint count = glass->count;
  g_autofree guchar *clear_line = g_malloc0 (cairo_image_surface_get_stride (glass->sheet));

  cairo_surface_flush (glass->sheet);
  for (int y = 0; y < count.y; y++)
    {
      g_autofree gboolean *is_inked = g_new0 (gboolean, count.x);

      find_ink (glass, y, is_inked, count.x, clear_line);
      for (int x = 0; x < count.x; x++)
        {
          MeiroTile *tile = glass->tiles->pdata[y * count.x + x];

          if (is_inked[x])
            cut_tile (glass, tile, (Pixels){ clear_line });
          else
            g_clear_pointer (&tile->image, cairo_surface_destroy);
        }
    }
  cairo_surface_mark_dirty (glass->sheet);
}

const GPtrArray *
meiro_glass_get_tiles (const MeiroGlass *glass)
{
  return glass->tiles;
}
