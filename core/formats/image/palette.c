#include "core/formats/image/palette.h"

#define N_CHANNELS 3
#define MAX_COLOURS 256

/* A run of pixels that will share a colour. */
typedef struct
{
  MeiroPixel *pixels;
  guint n_pixels;
  guint32 mean;
  double spread; /* The sum of squared errors. */
  int shift;     /* Of the channel in which they differ most. */
  int range;
  guint middle;
} Box;

static Box
measure (MeiroPixel *pixels, guint n_pixels)
{
  Box box = { pixels, n_pixels };

  for (int shift = 0; shift < 8 * N_CHANNELS; shift += 8)
    {
      guint64 sum = 0;
      guint64 squares = 0;
      guint least = G_MAXUINT8;
      guint most = 0;

      for (guint i = 0; i < n_pixels; i++)
        {
          guint value = pixels[i].colour >> shift & 0xFF;

          sum += value;
          squares += (guint64) value * value;
          least = MIN (least, value);
          most = MAX (most, value);
        }
      box.mean |= (guint32) ((sum + n_pixels / 2) / n_pixels) << shift;
      box.spread += (double) squares - (double) sum * (double) sum / n_pixels;
      if ((int) (most - least) > box.range)
        {
          box.range = (int) (most - least);
          box.shift = shift;
          box.middle = (least + most) / 2;
        }
    }
  return box;
}

/* Leaves one half in the box, and returns the other. */
static Box
split (Box *box)
{
  MeiroPixel *pixels = box->pixels;
  guint n_pixels = box->n_pixels;
  guint n_low = 0;

  for (guint i = 0; i < n_pixels; i++)
    if ((pixels[i].colour >> box->shift & 0xFF) <= box->middle)
      {
        MeiroPixel low = pixels[i];

        pixels[i] = pixels[n_low];
        pixels[n_low++] = low;
      }
  *box = measure (pixels, n_low);
  return measure (pixels + n_low, n_pixels - n_low);
}

int
meiro_palette_choose (MeiroPixel *pixels, guint n_pixels, guint32 *palette, int max_colours, int tolerance)
{
  Box boxes[MAX_COLOURS];
  int n_boxes = 0;

  if (n_pixels > 0)
    boxes[n_boxes++] = measure (pixels, n_pixels);
  while (n_boxes < max_colours)
    {
      Box *worst = NULL;

      for (Box *box = boxes; box < boxes + n_boxes; box++)
        if (box->range > 2 * tolerance && (worst == NULL || box->spread > worst->spread))
          worst = box;
      if (worst == NULL)
        break;
      boxes[n_boxes++] = split (worst);
    }
  for (int index = 0; index < n_boxes; index++)
    {
      palette[index] = boxes[index].mean;
      for (guint i = 0; i < boxes[index].n_pixels; i++)
        boxes[index].pixels[i].index = index;
    }
  return n_boxes;
}
