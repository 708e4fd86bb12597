/* The screen's background is static. Each character is drawn over it one colour channel at a time, with red
 * shifted left and blue right. The bulge moves whole characters, so nothing is resampled or blurred.
 * Characters are grouped into blocks, one sprite each, and the scan lines drift over them all. */
#include "core/draw/text/crt-renderer.h"

#include "core/draw/compositor.h"

#include <math.h>
#include <pango/pangocairo.h>

#define FONT "DejaVu Sans Mono, Monospace Bold"
#define FIRST_CHARACTER '!'
#define N_CHARACTERS ('~' - FIRST_CHARACTER + 1)

#define BLOCK_COLUMNS 16
#define BLOCK_LINES 8
#define BULGE 0.02
#define VIGNETTE 0.22
#define SCAN_PERIOD 3.0 /* In the widget's pixels. */
#define SCAN_DEPTH 0.22
#define SCAN_DRIFT 4.0 /* Pixels a second. */
#define SCAN_LINES_IN_A_STRIP 100

/* Pure blue is too dark to read, so each colour has a little of the other channels. */
static const guint32 text_colours[MEIRO_N_TEXT_COLOURS] = { 0x000000, 0x4C7CFF, 0xFF5048, 0xFF68F0,
                                                            0x50FF68, 0x58F4FF, 0xFFF050, 0xF0F8F0 };

/* A character's place and colour on the screen. */
typedef struct
{
  MeiroPoint corner; /* In device pixels. */
  MeiroGlyph glyph;
  guint32 colour;
} PlacedGlyph;

struct MeiroCrtRenderer
{
  cairo_surface_t *masks[2 * N_CHARACTERS]; /* The second half is in inverse video. */
  double line_height;                       /* Of the masks, in device pixels. */
  double density;
};

MeiroCrtRenderer *
meiro_crt_renderer_new (void)
{
  return g_new0 (MeiroCrtRenderer, 1);
}

static void
clear_masks (MeiroCrtRenderer *crt)
{
  for (int i = 0; i < 2 * N_CHARACTERS; i++)
    g_clear_pointer (&crt->masks[i], cairo_surface_destroy);
}

void
meiro_crt_renderer_free (MeiroCrtRenderer *crt)
{
  clear_masks (crt);
  g_free (crt);
}

static MeiroPoint
mask_size_of (const MeiroCrtRenderer *crt)
{
  return (MeiroPoint){ (int) ceil (crt->line_height / 2) + 1, (int) ceil (crt->line_height) + 1 };
}

/* How far red and blue are shifted from green. */
static int
channel_offset (const MeiroCrtRenderer *crt)
{
  return (int) fmin (round (crt->line_height / 22), round (2 * crt->density));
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
mask_of (MeiroCrtRenderer *crt, MeiroGlyph glyph)
{
  cairo_surface_t **mask = &crt->masks[glyph.is_inverse * N_CHARACTERS + glyph.character - FIRST_CHARACTER];
  MeiroPoint extent;

  if (*mask != NULL)
    return *mask;
  *mask = cairo_image_surface_create (CAIRO_FORMAT_A8, mask_size_of (crt).x, mask_size_of (crt).y);

  g_autoptr (cairo_t) cr = cairo_create (*mask);
  g_autoptr (PangoLayout) layout = lay_out (cr, (char[]){ glyph.character, '\0' }, 100, &extent);

  if (glyph.is_inverse)
    {
      cairo_rectangle (cr, 0, 0, ceil (crt->line_height / 2), crt->line_height);
      cairo_fill (cr);
      cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
    }
  cairo_scale (cr, 0.53 * crt->line_height / extent.x, crt->line_height / extent.y);
  pango_cairo_layout_path (cr, layout);
  cairo_fill (cr);
  cairo_surface_flush (*mask);
  return *mask;
}

static void
paint_screen (cairo_t *cr, MeiroPoint size)
{
  if (!meiro_sprite_begin_clipped (cr, "crt screen %d %d", size.x, size.y))
    return;
  meiro_sprite_box (cr, 0, 0, size.x, size.y, 0x000000, 1);
  meiro_draw_rounded_box (cr, 2, 2, size.x - 4, size.y - 4, 0.05 * MIN (size.x, size.y));
  meiro_draw_set_radial (cr, size.x / 2.0, size.y / 2.0, hypot (size.x, size.y) / 2, 0x16241F, 0x050908);
  cairo_fill (cr);
  meiro_sprite_end (cr);
}

/* In device pixels, so that every line is alike. */
static void
paint_scan_lines (cairo_t *cr, const MeiroCrtView *view, double density)
{
  MeiroPoint size = { (int) ceil (view->size.x * density), (int) ceil (view->size.y * density) };
  int period = (int) lround (SCAN_PERIOD * density);
  int strip = SCAN_LINES_IN_A_STRIP * period;

  meiro_draw_push_transform (cr, (MeiroVector){ 0, 0 }, 1 / density);
  for (int top = (int) (SCAN_DRIFT * density * view->seconds) % period - period; top < size.y; top += strip)
    if (meiro_sprite_begin (cr, (MeiroVector){ 0, top }, "scan lines %d %d", size.x, period))
      {
        for (int y = 0; y < strip; y++)
          meiro_sprite_box (cr, 0, y, size.x, 1, 0x000000, SCAN_DEPTH * pow (sin (G_PI * y / period), 2));
        meiro_sprite_end (cr);
      }
  cairo_restore (cr);
}

/* Adds one colour channel, whose byte starts at bit `shift`. A pixel's alpha is its brightest channel. */
static void
add_channel (cairo_surface_t *picture, cairo_surface_t *mask, MeiroPoint corner, int shift, guint strength)
{
  MeiroPoint size = meiro_image_get_size (mask);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (picture);
  const guint8 *covers = cairo_image_surface_get_data (mask);
  gsize pixel_stride = cairo_image_surface_get_stride (picture) / sizeof *pixels;
  gsize cover_stride = cairo_image_surface_get_stride (mask);

  for (int y = 0; y < size.y; y++)
    {
      guint32 *restrict line = &pixels[(corner.y + y) * pixel_stride + corner.x];
      const guint8 *restrict cover = &covers[y * cover_stride];

      for (int x = 0; x < size.x; x++)
        {
          guint32 light = MIN ((line[x] >> shift & 0xFF) + (cover[x] * strength >> 8), 0xFF);

          line[x] =
              (line[x] & 0xFFFFFF & ~(0xFFU << shift)) | light << shift | MAX (line[x] >> 24, light) << 24;
        }
    }
}

static PlacedGlyph
place_glyph (MeiroGlyph glyph, MeiroVector place, const MeiroCrtView *view, double density)
{
  MeiroVector off = { 2 * place.x / view->size.x - 1, 2 * place.y / view->size.y - 1 };
  MeiroPoint corner = { (int) lround ((place.x - BULGE * off.x * off.y * off.y * view->size.x / 2) * density),
                        (int) lround ((place.y - BULGE * off.y * off.x * off.x * view->size.y / 2)
                                      * density) };
  double light = fmax (1 - VIGNETTE * (off.x * off.x + off.y * off.y), 0);

  return (PlacedGlyph){ corner, glyph, meiro_colour_mix (0, text_colours[glyph.colour], light) };
}

/* `block` is counted in characters. */
static void
paint_characters (MeiroCrtRenderer *crt, cairo_t *cr, const MeiroTextGrid *grid, MeiroRect block,
                  const MeiroCrtView *view)
{
  PlacedGlyph glyphs[BLOCK_COLUMNS * BLOCK_LINES];
  int n_glyphs = 0;
  MeiroRect lit = { 0 };

  for (int y = block.y; y < block.y + block.height; y++)
    for (int x = block.x; x < block.x + block.width; x++)
      {
        MeiroGlyph glyph = meiro_text_grid_get (grid, (MeiroPoint){ x, y });
        MeiroVector place = { view->corner.x + x * view->line_height / 2,
                              view->corner.y + y * view->line_height };

        if (glyph.character == ' ')
          continue;

        PlacedGlyph placed = place_glyph (glyph, place, view, crt->density);

        glyphs[n_glyphs++] = placed;
        lit = meiro_rect_union (lit, (MeiroRect){ placed.corner.x - channel_offset (crt), placed.corner.y,
                                                  mask_size_of (crt).x + 2 * channel_offset (crt),
                                                  mask_size_of (crt).y });
      }
  if (n_glyphs == 0)
    return;

  g_autoptr (cairo_surface_t) image = meiro_image_new ((MeiroPoint){ lit.width, lit.height });

  for (const PlacedGlyph *placed = glyphs; placed < glyphs + n_glyphs; placed++)
    for (int channel = 0; channel < 3; channel++)
      add_channel (image, mask_of (crt, placed->glyph),
                   (MeiroPoint){ placed->corner.x - lit.x + (1 - channel) * channel_offset (crt),
                                 placed->corner.y - lit.y },
                   8 * channel, placed->colour >> 8 * channel & 0xFF);
  cairo_surface_mark_dirty (image);
  meiro_sprite_image (cr, image, (MeiroPoint){ lit.x, lit.y });
}

static void
paint_block (MeiroCrtRenderer *crt, cairo_t *cr, const MeiroTextGrid *grid, MeiroRect block,
             const MeiroCrtView *view)
{
  char contents[2 * BLOCK_COLUMNS * BLOCK_LINES + 1] = "";
  char *end = contents;

  for (int y = block.y; y < block.y + block.height; y++)
    for (int x = block.x; x < block.x + block.width; x++)
      {
        MeiroGlyph glyph = meiro_text_grid_get (grid, (MeiroPoint){ x, y });

        *end++ = glyph.character;
        *end++ = (char) ((glyph.is_inverse ? 'A' : '0') + glyph.colour);
      }
  if (!meiro_sprite_begin_clipped (cr, "characters %d %d %d %a %a %a %s", block.x, block.y, block.width,
                                   view->corner.x, view->corner.y, view->line_height, contents))
    return;
  paint_characters (crt, cr, grid, block, view);
  meiro_sprite_end (cr);
}

void
meiro_crt_renderer_paint (MeiroCrtRenderer *crt, cairo_t *cr, const MeiroTextGrid *grid,
                          const MeiroCrtView *view)
{
  MeiroPoint page = meiro_text_grid_get_size (grid);

  crt->density = meiro_draw_pixels_to_unit (cr);
  if (view->line_height * crt->density != crt->line_height)
    clear_masks (crt);
  crt->line_height = view->line_height * crt->density;

  paint_screen (cr, view->size);
  for (int y = 0; y < page.y; y += BLOCK_LINES)
    for (int x = 0; x < page.x; x += BLOCK_COLUMNS)
      paint_block (crt, cr, grid,
                   (MeiroRect){ x, y, MIN (BLOCK_COLUMNS, page.x - x), MIN (BLOCK_LINES, page.y - y) }, view);
  paint_scan_lines (cr, view, crt->density);
}

void
meiro_crt_renderer_write (cairo_t *cr, const char *text, double x, double y, double size, double anchor,
                          MeiroTextColour colour)
{
  MeiroPoint extent;

  if (!meiro_sprite_begin (cr, (MeiroVector){ x, y }, "crt text %a %a %d %s", size, anchor, colour, text))
    return;

  g_autoptr (PangoLayout) layout = lay_out (cr, text, size, &extent);

  cairo_set_operator (cr, CAIRO_OPERATOR_ADD);
  for (int channel = 0; channel < 3; channel++)
    {
      meiro_draw_set (cr, text_colours[colour] & 0xFFU << 8 * channel, 0.9);
      cairo_move_to (cr, round (-extent.x * anchor) + (1 - channel) * size / 24, round (-extent.y / 2.0));
      pango_cairo_show_layout (cr, layout);
    }
  cairo_new_path (cr);
  meiro_sprite_end (cr);
}
