/* The glass is painted once. Each character is then added to a copy of it, a gun at a time: red a little to
 * the left and blue to the right. The bulge moves whole characters, so nothing is resampled or blurred. */
#include "core/draw/text/tube.h"

#include <math.h>
#include <pango/pangocairo.h>

#define FONT "DejaVu Sans Mono, Monospace Bold"
#define FIRST_CHARACTER '!'
#define N_CHARACTERS ('~' - FIRST_CHARACTER + 1)

#define BULGE 0.02
#define VIGNETTE 0.22
#define SCAN_PERIOD 3.0 /* In the widget's pixels. */
#define SCAN_DEPTH 0.22
#define SCAN_DRIFT 4.0 /* Pixels a second. */

/* Pure blue is too dark to read, so each has a little of the other guns. */
static const guint32 phosphors[MEIRO_N_PHOSPHORS] = { 0x000000, 0x4C7CFF, 0xFF5048, 0xFF68F0,
                                                      0x50FF68, 0x58F4FF, 0xFFF050, 0xF0F8F0 };

struct MeiroTube
{
  cairo_surface_t *glass;
  cairo_surface_t *picture;
  cairo_surface_t *last_picture; /* The window still holds it, so painting on it would cost a copy. */
  double line_height;            /* In device pixels, for which the masks were made. */
  cairo_surface_t *masks[N_CHARACTERS];
};

MeiroTube *
meiro_tube_new (void)
{
  return g_new0 (MeiroTube, 1);
}

static void
forget_masks (MeiroTube *tube)
{
  for (int i = 0; i < N_CHARACTERS; i++)
    g_clear_pointer (&tube->masks[i], cairo_surface_destroy);
}

static void
forget_glass (MeiroTube *tube)
{
  g_clear_pointer (&tube->glass, cairo_surface_destroy);
  g_clear_pointer (&tube->picture, cairo_surface_destroy);
  g_clear_pointer (&tube->last_picture, cairo_surface_destroy);
}

void
meiro_tube_free (MeiroTube *tube)
{
  forget_masks (tube);
  forget_glass (tube);
  g_free (tube);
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
mask_of (MeiroTube *tube, char character)
{
  cairo_surface_t **mask = &tube->masks[character - FIRST_CHARACTER];
  MeiroPoint extent;

  if (*mask != NULL)
    return *mask;
  *mask = cairo_image_surface_create (CAIRO_FORMAT_A8, (int) ceil (tube->line_height / 2) + 1,
                                      (int) ceil (tube->line_height) + 1);

  g_autoptr (cairo_t) cr = cairo_create (*mask);
  g_autoptr (PangoLayout) layout = lay_out (cr, (char[]){ character, '\0' }, 100, &extent);

  cairo_scale (cr, 0.53 * tube->line_height / extent.x, tube->line_height / extent.y);
  pango_cairo_layout_path (cr, layout);
  cairo_fill (cr);
  cairo_surface_flush (*mask);
  return *mask;
}

static void
make_glass (MeiroTube *tube, MeiroPoint size, int scale_factor)
{
  forget_glass (tube);
  tube->glass = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size.x, size.y);
  tube->picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size.x, size.y);
  tube->last_picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size.x, size.y);

  g_autoptr (cairo_t) cr = cairo_create (tube->glass);

  meiro_ink_rounded_box (cr, 2, 2, size.x - 4, size.y - 4, 0.05 * MIN (size.x, size.y));
  meiro_ink_set_radial (cr, size.x / 2.0, size.y / 2.0, hypot (size.x, size.y) / 2, 0x16241F, 0x050908);
  cairo_fill (cr);
  for (int y = 0; y < size.y; y += (int) SCAN_PERIOD * scale_factor)
    cairo_rectangle (cr, 0, y, size.x, scale_factor);
  meiro_ink_fill (cr, 0x000000, 0.3);
  cairo_surface_flush (tube->glass);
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

static void
add_glyph (MeiroTube *tube, MeiroGlyph glyph, MeiroVector place, const MeiroTubeView *view,
           const guint *brightness)
{
  MeiroVector off = { 2 * place.x / view->size.x - 1, 2 * place.y / view->size.y - 1 };
  MeiroPoint corner = {
    (int) lround ((place.x - BULGE * off.x * off.y * off.y * view->size.x / 2) * view->scale_factor),
    (int) lround ((place.y - BULGE * off.y * off.x * off.x * view->size.y / 2) * view->scale_factor)
  };
  double light = fmax (1 - VIGNETTE * (off.x * off.x + off.y * off.y), 0);
  int misaim = (int) fmin (round (tube->line_height / 22), 2 * view->scale_factor);

  for (int gun = 0; gun < 3; gun++)
    fire (tube->picture, mask_of (tube, glyph.character),
          (MeiroPoint){ corner.x + (1 - gun) * misaim, corner.y }, 8 * gun,
          (guint) ((phosphors[glyph.colour] >> 8 * gun & 0xFF) * light), brightness);
}

void
meiro_tube_paint (MeiroTube *tube, cairo_t *cr, const MeiroSheet *sheet, const MeiroTubeView *view)
{
  MeiroPoint size = { view->size.x * view->scale_factor, view->size.y * view->scale_factor };
  MeiroPoint page = meiro_sheet_get_size (sheet);
  g_autofree guint *brightness = g_new0 (guint, size.y);

  if (tube->glass == NULL || cairo_image_surface_get_width (tube->glass) != size.x
      || cairo_image_surface_get_height (tube->glass) != size.y)
    make_glass (tube, size, view->scale_factor);
  if (tube->line_height != view->line_height * view->scale_factor)
    forget_masks (tube);
  tube->line_height = view->line_height * view->scale_factor;
  for (int y = 0; y < size.y; y++)
    brightness[y] =
        (guint) (256
                 * (1
                    - SCAN_DEPTH
                          * pow (sin (G_PI * ((double) y / view->scale_factor - SCAN_DRIFT * view->seconds)
                                      / SCAN_PERIOD),
                                 2)));

  cairo_surface_t *spare = tube->last_picture;

  tube->last_picture = tube->picture;
  tube->picture = spare;
  cairo_surface_flush (tube->picture);
  memcpy (cairo_image_surface_get_data (tube->picture), cairo_image_surface_get_data (tube->glass),
          (gsize) cairo_image_surface_get_stride (tube->glass) * size.y);
  for (int y = 0; y < page.y; y++)
    for (int x = 0; x < page.x; x++)
      {
        MeiroGlyph glyph = meiro_sheet_get (sheet, (MeiroPoint){ x, y });

        if (glyph.character != ' ')
          add_glyph (tube, glyph,
                     (MeiroVector){ view->corner.x + x * view->line_height / 2,
                                    view->corner.y + y * view->line_height },
                     view, brightness);
      }
  cairo_surface_mark_dirty (tube->picture);

  cairo_save (cr);
  cairo_scale (cr, 1.0 / view->scale_factor, 1.0 / view->scale_factor);
  cairo_set_source_surface (cr, tube->picture, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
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
