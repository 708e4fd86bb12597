/* The glass is painted once. Each character is then added to a copy of it, a gun at a time: red a little to
 * the left and blue to the right. The bulge moves whole characters, so nothing is resampled or blurred.
 * The picture is kept in tiles, each of which is repainted when its characters or their scan lines change. */
#include "core/draw/text/tube.h"

#include <math.h>
#include <pango/pangocairo.h>

#define FONT "DejaVu Sans Mono, Monospace Bold"
#define FIRST_CHARACTER '!'
#define N_CHARACTERS ('~' - FIRST_CHARACTER + 1)

#define TILE_PIXELS 128
#define BULGE 0.02
#define VIGNETTE 0.22
#define SCAN_PERIOD 3.0 /* In the widget's pixels. */
#define SCAN_DEPTH 0.22
#define SCAN_DRIFT 4.0 /* Pixels a second. */

/* Pure blue is too dark to read, so each has a little of the other guns. */
static const guint32 phosphors[MEIRO_N_PHOSPHORS] = { 0x000000, 0x4C7CFF, 0xFF5048, 0xFF68F0,
                                                      0x50FF68, 0x58F4FF, 0xFFF050, 0xF0F8F0 };

/* A character as it falls on the glass. */
typedef struct
{
  MeiroPoint corner; /* In device pixels. */
  int character;
  guint32 colour;
} Spot;

struct MeiroTube
{
  cairo_surface_t *glass;
  cairo_surface_t *masks[N_CHARACTERS];
  GPtrArray *tiles;
  MeiroPoint count; /* Of them. */
  gint64 last_serial;

  /* What the tiles show. */
  MeiroTubeView view;
  GPtrArray *spots; /* For each, an array of Spot. */
};

MeiroTube *
meiro_tube_new (void)
{
  MeiroTube *tube = g_new0 (MeiroTube, 1);

  tube->tiles = meiro_tiles_new ();
  return tube;
}

static void
forget_masks (MeiroTube *tube)
{
  for (int i = 0; i < N_CHARACTERS; i++)
    g_clear_pointer (&tube->masks[i], cairo_surface_destroy);
}

void
meiro_tube_free (MeiroTube *tube)
{
  forget_masks (tube);
  cairo_surface_destroy (tube->glass);
  g_ptr_array_unref (tube->tiles);
  g_clear_pointer (&tube->spots, g_ptr_array_unref);
  g_free (tube);
}

/* In device pixels. */
static double
line_height_of (const MeiroTubeView *view)
{
  return view->line_height * view->scale_factor;
}

static MeiroPoint
mask_size_of (const MeiroTubeView *view)
{
  return (MeiroPoint){ (int) ceil (line_height_of (view) / 2) + 1, (int) ceil (line_height_of (view)) + 1 };
}

/* How far red and blue fall from green. */
static int
misaim_of (const MeiroTubeView *view)
{
  return (int) fmin (round (line_height_of (view) / 22), 2 * view->scale_factor);
}

static PangoLayout *
lay_out (cairo_t *cr, const char *text, double size, MeiroPoint *extent)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FONT);
  PangoLayout *layout = pango_cairo_create_layout (cr);

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &extent->x, &extent->y);
  return layout;
}

/* Stretched to fill its box, so that strokes join from one character to the next. */
static cairo_surface_t *
mask_of (MeiroTube *tube, int character)
{
  cairo_surface_t **mask = &tube->masks[character - FIRST_CHARACTER];
  MeiroPoint extent;

  if (*mask != NULL)
    return *mask;
  *mask = cairo_image_surface_create (CAIRO_FORMAT_A8, mask_size_of (&tube->view).x,
                                      mask_size_of (&tube->view).y);

  g_autoptr (cairo_t) cr = cairo_create (*mask);
  g_autoptr (PangoLayout) layout = lay_out (cr, (char[]){ (char) character, '\0' }, 100, &extent);

  cairo_scale (cr, 0.53 * line_height_of (&tube->view) / extent.x, line_height_of (&tube->view) / extent.y);
  pango_cairo_layout_path (cr, layout);
  cairo_fill (cr);
  cairo_surface_flush (*mask);
  return *mask;
}

static void
make_glass (MeiroTube *tube, const MeiroTubeView *view)
{
  int scale_factor = view->scale_factor;
  MeiroPoint size = { view->size.x * scale_factor, view->size.y * scale_factor };

  cairo_surface_destroy (tube->glass);
  tube->glass = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size.x, size.y);

  g_autoptr (cairo_t) cr = cairo_create (tube->glass);

  meiro_ink_rounded_box (cr, 2, 2, size.x - 4, size.y - 4, 0.05 * MIN (size.x, size.y));
  meiro_ink_set_radial (cr, size.x / 2.0, size.y / 2.0, hypot (size.x, size.y) / 2, 0x16241F, 0x050908);
  cairo_fill (cr);
  for (int y = 0; y < size.y; y += (int) SCAN_PERIOD * scale_factor)
    cairo_rectangle (cr, 0, y, size.x, scale_factor);
  meiro_ink_fill (cr, 0x000000, 0.3);
  cairo_surface_set_device_scale (tube->glass, scale_factor, scale_factor);
}

/* `shift` is the bit at which the gun's byte starts in a pixel. `brightness` is of each row, out of 256. */
static void
fire (cairo_surface_t *picture, cairo_surface_t *mask, MeiroPoint corner, int shift, guint strength,
      const guint *brightness)
{
  MeiroRect area = meiro_rect_intersect (
      (MeiroRect){ corner.x, corner.y, cairo_image_surface_get_width (mask),
                   cairo_image_surface_get_height (mask) },
      (MeiroRect){ 0, 0, cairo_image_surface_get_width (picture), cairo_image_surface_get_height (picture) });
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (picture);
  const guint8 *covers = cairo_image_surface_get_data (mask);
  int pixel_stride = cairo_image_surface_get_stride (picture) / (int) sizeof *pixels;
  int cover_stride = cairo_image_surface_get_stride (mask);

  for (int y = area.y; y < area.y + area.height; y++)
    {
      guint32 *restrict line = &pixels[y * pixel_stride + area.x];
      const guint8 *restrict cover = &covers[(y - corner.y) * cover_stride + area.x - corner.x];
      guint16 power = strength * brightness[y] >> 8;

      for (int x = 0; x < area.width; x++)
        {
          gint16 added = (gint16) ((guint16) (cover[x] * power) >> 8);
          gint16 room = (gint16) (0xFF - (line[x] >> shift & 0xFF));

          line[x] += (guint32) MIN (added, room) << shift;
        }
    }
}

static Spot
aim (MeiroGlyph glyph, MeiroVector place, const MeiroTubeView *view)
{
  MeiroVector off = { 2 * place.x / view->size.x - 1, 2 * place.y / view->size.y - 1 };
  MeiroPoint corner = {
    (int) lround ((place.x - BULGE * off.x * off.y * off.y * view->size.x / 2) * view->scale_factor),
    (int) lround ((place.y - BULGE * off.y * off.x * off.x * view->size.y / 2) * view->scale_factor)
  };
  double light = fmax (1 - VIGNETTE * (off.x * off.x + off.y * off.y), 0);

  return (Spot){ corner, glyph.character, meiro_ink_mix (0, phosphors[glyph.colour], light) };
}

/* To each tile that it touches. */
static void
deal (const MeiroTube *tube, Spot spot, GPtrArray *spots)
{
  const MeiroTubeView *view = &tube->view;
  int side = TILE_PIXELS * view->scale_factor;
  MeiroRect lit = meiro_rect_intersect ((MeiroRect){ spot.corner.x - misaim_of (view), spot.corner.y,
                                                     mask_size_of (view).x + 2 * misaim_of (view),
                                                     mask_size_of (view).y },
                                        (MeiroRect){ 0, 0, tube->count.x * side, tube->count.y * side });

  for (int y = lit.y / side; !meiro_rect_is_empty (lit) && y * side < lit.y + lit.height; y++)
    for (int x = lit.x / side; x * side < lit.x + lit.width; x++)
      g_array_append_val (spots->pdata[y * tube->count.x + x], spot);
}

static GPtrArray *
list_spots (const MeiroTube *tube, const MeiroSheet *sheet)
{
  const MeiroTubeView *view = &tube->view;
  MeiroPoint page = meiro_sheet_get_size (sheet);
  GPtrArray *spots = g_ptr_array_new_full (tube->tiles->len, (GDestroyNotify) g_array_unref);

  while (spots->len < tube->tiles->len)
    g_ptr_array_add (spots, g_array_new (FALSE, FALSE, sizeof (Spot)));
  for (int y = 0; y < page.y; y++)
    for (int x = 0; x < page.x; x++)
      {
        MeiroGlyph glyph = meiro_sheet_get (sheet, (MeiroPoint){ x, y });
        MeiroVector place = { view->corner.x + x * view->line_height / 2,
                              view->corner.y + y * view->line_height };

        if (glyph.character != ' ')
          deal (tube, aim (glyph, place, view), spots);
      }
  return spots;
}

static void
paint_tile (MeiroTube *tube, MeiroTile *tile, const GArray *spots)
{
  const MeiroTubeView *view = &tube->view;
  int side = TILE_PIXELS * view->scale_factor;
  int period = (int) SCAN_PERIOD * view->scale_factor;
  MeiroPoint origin = { tile->place.x * side, tile->place.y * side };
  g_autofree guint *brightness = g_new0 (guint, side);

  for (int y = 0; y < side; y++)
    {
      double phase =
          ((double) (origin.y + y) / view->scale_factor - SCAN_DRIFT * view->seconds) / SCAN_PERIOD;

      brightness[y] = y >= period ? brightness[y - period]
                                  : (guint) (256 * (1 - SCAN_DEPTH * pow (sin (G_PI * phase), 2)));
    }

  /* The last frame may still hold the old image. */
  cairo_surface_destroy (tile->image);
  tile->image = meiro_tile_image_new (CAIRO_FORMAT_RGB24, TILE_PIXELS, TILE_PIXELS, view->scale_factor);
  tile->serial = ++tube->last_serial;

  g_autoptr (cairo_t) cr = cairo_create (tile->image);

  cairo_set_source_surface (cr, tube->glass, -tile->area.x, -tile->area.y);
  cairo_paint (cr);
  cairo_surface_flush (tile->image);
  for (guint i = 0; i < spots->len; i++)
    {
      Spot spot = g_array_index (spots, Spot, i);

      for (int gun = 0; gun < 3; gun++)
        fire (
            tile->image, mask_of (tube, spot.character),
            (MeiroPoint){ spot.corner.x - origin.x + (1 - gun) * misaim_of (view), spot.corner.y - origin.y },
            8 * gun, spot.colour >> 8 * gun & 0xFF, brightness);
    }
  cairo_surface_mark_dirty (tile->image);
}

static gboolean
is_current (const GArray *shown, const GArray *spots, gboolean has_drifted)
{
  return shown->len == spots->len
         && (spots->len == 0
             || (!has_drifted && memcmp (shown->data, spots->data, spots->len * sizeof (Spot)) == 0));
}

const GPtrArray *
meiro_tube_update (MeiroTube *tube, const MeiroSheet *sheet, const MeiroTubeView *view)
{
  gboolean is_resized =
      !meiro_point_equal (view->size, tube->view.size) || view->scale_factor != tube->view.scale_factor;
  gboolean has_drifted = view->seconds != tube->view.seconds;

  if (is_resized)
    make_glass (tube, view);
  if (is_resized || view->line_height != tube->view.line_height)
    {
      forget_masks (tube);
      tube->count = meiro_tiles_cover (tube->tiles, view->size, TILE_PIXELS);
    }
  tube->view = *view;

  g_autoptr (GPtrArray) shown = tube->spots;

  tube->spots = list_spots (tube, sheet);
  for (guint i = 0; i < tube->tiles->len; i++)
    {
      MeiroTile *tile = tube->tiles->pdata[i];

      if (tile->image == NULL || !is_current (shown->pdata[i], tube->spots->pdata[i], has_drifted))
        paint_tile (tube, tile, tube->spots->pdata[i]);
    }
  return tube->tiles;
}

void
meiro_tube_write (cairo_t *cr, const char *text, double x, double y, double size, double anchor,
                  MeiroPhosphor colour)
{
  MeiroPoint extent;
  g_autoptr (PangoLayout) layout = lay_out (cr, text, size, &extent);

  cairo_save (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_ADD);
  for (int gun = 0; gun < 3; gun++)
    {
      meiro_ink_set (cr, phosphors[colour] & 0xFFU << 8 * gun, 0.9);
      cairo_move_to (cr, round (x - extent.x * anchor) + (1 - gun) * size / 24, round (y - extent.y / 2.0));
      pango_cairo_show_layout (cr, layout);
    }
  cairo_new_path (cr);
  cairo_restore (cr);
}
