#include "core/formats/image/gif-encoder.h"

#include "core/formats/image/palette.h"

#include <gif_lib.h>
#include <stdlib.h>

#define MAX_COLOURS 255
#define PIXELS_PER_COLOUR 150
#define FEWEST_COLOURS 24

/* How far a channel, of 255, may be from its true value. What moves is written coarsely, which keeps glows
 * small. A pixel that comes to rest is put right once, so that they leave no trail. */
#define MOVING_TOLERANCE 8
#define RESTING_TOLERANCE 2

/* Pixels to be written in one frame, with colours of their own. */
typedef struct
{
  MeiroPixel *pixels;
  guint length;
} Group;

struct MeiroGifEncoder
{
  GifFileType *gif;
  GByteArray *file;
  MeiroPoint size;
  gboolean has_begun;
  guint32 *shown;    /* For each pixel: its colour in the GIF, */
  guint32 *previous; /* its true colour in the last frame, */
  guint8 *is_final;  /* and whether it has been looked at since it came to rest. */
  Group moving, resting;
};

static int
append (GifFileType *gif, const GifByteType *data, int length)
{
  g_byte_array_append (gif->UserData, data, length);
  return length;
}

/* Writing to memory fails only for want of it. */
static void
require (int status)
{
  if (status == GIF_ERROR)
    g_error ("giflib failed to write to memory");
}

MeiroGifEncoder *
meiro_gif_encoder_new (MeiroPoint size)
{
  static const char application[] = "NETSCAPE2.0";
  static const guint8 loop_for_ever[] = { 1, 0, 0 };
  gsize n_pixels = (gsize) size.x * size.y;
  MeiroGifEncoder *encoder = g_new0 (MeiroGifEncoder, 1);

  encoder->file = g_byte_array_new ();
  encoder->size = size;
  encoder->shown = g_new0 (guint32, n_pixels);
  encoder->previous = g_new0 (guint32, n_pixels);
  encoder->is_final = g_new0 (guint8, n_pixels);
  encoder->moving.pixels = g_new (MeiroPixel, n_pixels);
  encoder->resting.pixels = g_new (MeiroPixel, n_pixels);
  encoder->gif = EGifOpen (encoder->file, append, NULL);
  require (encoder->gif != NULL);
  EGifSetGifVersion (encoder->gif, true);
  require (EGifPutScreenDesc (encoder->gif, size.x, size.y, 8, 0, NULL));
  require (EGifPutExtensionLeader (encoder->gif, APPLICATION_EXT_FUNC_CODE));
  require (EGifPutExtensionBlock (encoder->gif, sizeof application - 1, application));
  require (EGifPutExtensionBlock (encoder->gif, sizeof loop_for_ever, loop_for_ever));
  require (EGifPutExtensionTrailer (encoder->gif));
  return encoder;
}

static gboolean
is_near (guint32 a, guint32 b, int tolerance)
{
  for (int shift = 0; shift < 24; shift += 8)
    if (abs ((int) (a >> shift & 0xFF) - (int) (b >> shift & 0xFF)) > tolerance)
      return FALSE;
  return TRUE;
}

/* NULL if the pixel need not be written. */
static Group *
sort_pixel (MeiroGifEncoder *encoder, guint32 place, guint32 colour)
{
  gboolean rests = !encoder->has_begun || colour == encoder->previous[place];

  if (rests && encoder->is_final[place])
    return NULL;
  encoder->previous[place] = colour;
  encoder->is_final[place] = rests;
  if (encoder->has_begun
      && is_near (colour, encoder->shown[place], rests ? RESTING_TOLERANCE : MOVING_TOLERANCE))
    return NULL;
  return rests ? &encoder->resting : &encoder->moving;
}

/* Returns their bounds. A frame cannot be empty, so with no change that is one pixel. */
static MeiroRect
find_changes (MeiroGifEncoder *encoder, cairo_surface_t *image)
{
  MeiroPoint least = encoder->size;
  MeiroPoint most = { 0, 0 };

  encoder->moving.length = encoder->resting.length = 0;
  cairo_surface_flush (image);
  for (int y = 0; y < encoder->size.y; y++)
    {
      const guint32 *row = (const guint32 *) (cairo_image_surface_get_data (image)
                                              + (gsize) y * cairo_image_surface_get_stride (image));

      for (int x = 0; x < encoder->size.x; x++)
        {
          Group *group = sort_pixel (encoder, y * encoder->size.x + x, row[x]);

          if (group == NULL)
            continue;
          group->pixels[group->length++] = (MeiroPixel){ row[x], y * encoder->size.x + x };
          least = (MeiroPoint){ MIN (least.x, x), MIN (least.y, y) };
          most = (MeiroPoint){ MAX (most.x, x), y };
        }
    }
  encoder->has_begun = TRUE;
  return meiro_rect_between (least.x < encoder->size.x ? least : most, most);
}

/* Returns how many colours it added to the palette. */
static int
choose_colours (const Group *group, guint32 *palette, int max_colours, int tolerance)
{
  int wanted = MAX ((int) group->length / PIXELS_PER_COLOUR, FEWEST_COLOURS);

  return meiro_palette_choose (group->pixels, group->length, palette, MIN (wanted, max_colours), tolerance);
}

/* The group's colours begin at `first` in the palette. */
static void
put_pixels (MeiroGifEncoder *encoder, const Group *group, const guint32 *palette, int first, MeiroRect area,
            GifPixelType *indices)
{
  for (const MeiroPixel *pixel = group->pixels; pixel < group->pixels + group->length; pixel++)
    {
      indices[(pixel->place / encoder->size.x - area.y) * area.width + pixel->place % encoder->size.x
              - area.x] = first + pixel->index;
      encoder->shown[pixel->place] = palette[first + pixel->index];
    }
}

static void
put_heading (MeiroGifEncoder *encoder, MeiroRect area, const guint32 *palette, int n_colours,
             int centiseconds)
{
  /* The colour after the last is the transparent one. */
  GraphicsControlBlock control = { DISPOSE_DO_NOT, false, centiseconds, n_colours };
  GifByteType extension[4];
  GifColorType colours[MAX_COLOURS + 1] = { 0 };
  int n_bits = MAX (GifBitSize (n_colours + 1), 2);

  for (int i = 0; i < n_colours; i++)
    colours[i] = (GifColorType){ palette[i] >> 16, palette[i] >> 8, palette[i] };
  require (EGifPutExtension (encoder->gif, GRAPHICS_EXT_FUNC_CODE,
                             (int) EGifGCBToExtension (&control, extension), extension));
  require (EGifPutImageDesc (encoder->gif, area.x, area.y, area.width, area.height, false,
                             &(ColorMapObject){ 1 << n_bits, n_bits, .Colors = colours }));
}

void
meiro_gif_encoder_add (MeiroGifEncoder *encoder, cairo_surface_t *image, int centiseconds)
{
  MeiroRect area = find_changes (encoder, image);
  guint32 palette[MAX_COLOURS];
  int n_moving = choose_colours (&encoder->moving, palette, MAX_COLOURS / 2, MOVING_TOLERANCE / 2);
  int n_colours =
      n_moving
      + choose_colours (&encoder->resting, palette + n_moving, MAX_COLOURS - n_moving, RESTING_TOLERANCE / 2);
  int n_pixels = area.width * area.height;
  g_autofree GifPixelType *indices = memset (g_malloc (n_pixels), n_colours, n_pixels);

  put_pixels (encoder, &encoder->moving, palette, 0, area, indices);
  put_pixels (encoder, &encoder->resting, palette, n_moving, area, indices);
  put_heading (encoder, area, palette, n_colours, centiseconds);
  require (EGifPutLine (encoder->gif, indices, n_pixels));
}

GBytes *
meiro_gif_encoder_finish (MeiroGifEncoder *encoder)
{
  require (EGifCloseFile (encoder->gif, NULL));

  GBytes *bytes = g_byte_array_free_to_bytes (encoder->file);

  g_free (encoder->shown);
  g_free (encoder->previous);
  g_free (encoder->is_final);
  g_free (encoder->moving.pixels);
  g_free (encoder->resting.pixels);
  g_free (encoder);
  return bytes;
}
