/* Brightness changes fastest at the seams between cells. So the change at each column, summed down the image,
 * rises and falls once for each cell, and we look for the wave that fits it best. */
#include "core/formats/image/blur.h"

#include "core/level/level.h"

#include <math.h>

#define MAX_LINES 512 /* Sampled in each direction. */
#define MIN_CELLS 5
#define MIN_CELL_PIXELS 3
#define MIN_BLURRED_FIT 0.15
#define MIN_SHARP_FIT 0.7 /* Higher than a maze's own regular walls score. */

/* An image as its rows, or as its columns. */
typedef struct
{
  int n_lines, length;
  gsize line_step, pixel_step;
} Lines;

static Lines
lines_of (const MeiroRaster *image, gboolean as_rows)
{
  return as_rows ? (Lines){ image->height, image->width, image->width, 1 }
                 : (Lines){ image->width, image->height, 1, image->width };
}

/* The change in brightness from the previous pixel. */
static int
change (const MeiroRaster *image, Lines lines, int line, int place)
{
  const guint8 *pixel = image->classes + line * lines.line_step + place * lines.pixel_step;

  return *pixel - *(pixel - lines.pixel_step);
}

gboolean
meiro_blur_classify (guint32 colour, MeiroPoint at, guint8 *class, gpointer data, GError **error)
{
  /* Unequal weights keep the primaries apart. */
  *class = (2 * (colour >> 16 & 0xFF) + 4 * (colour >> 8 & 0xFF) + (colour & 0xFF)) / 7;
  return TRUE;
}

gboolean
meiro_blur_is_present (const MeiroRaster *image)
{
  Lines rows = lines_of (image, TRUE);
  gint64 sudden = 0;
  gint64 all = 0;

  for (int y = 0; y < rows.n_lines; y += 1 + rows.n_lines / MAX_LINES)
    for (int x = 2; x + 1 < rows.length; x++)
      {
        int step = change (image, rows, y, x);

        all += (gint64) step * step;
        if (step * step > 4
                              * (MAX (step * change (image, rows, y, x - 1), 0)
                                 + MAX (step * change (image, rows, y, x + 1), 0)))
          sudden += (gint64) step * step;
      }
  return sudden * 3 < all * 2;
}

/* The squared change at each position, as a share of the total. Unsquared changes would sum evenly. */
static double *
sum_changes (const MeiroRaster *image, Lines lines)
{
  double *sums = g_new0 (double, lines.length);
  double all = 1;

  for (int line = 0; line < lines.n_lines; line += 1 + lines.n_lines / MAX_LINES)
    for (int i = 1; i < lines.length; i++)
      {
        int step = change (image, lines, line, i);

        sums[i] += step * step;
        all += step * step;
      }
  for (int i = 0; i < lines.length; i++)
    sums[i] /= all;
  return sums;
}

/* 1 if all the change lies on the seams of `n_cells` cells, and about 0 if it is unrelated to them. */
static double
fit (const double *sums, int length, int n_cells)
{
  double total = 0;

  for (int i = 0; i < length; i++)
    total += sums[i] * cos (2 * G_PI * i * n_cells / length);
  return total;
}

gboolean
meiro_blur_count_cells (const MeiroRaster *image, gboolean is_blurred, MeiroPoint *size)
{
  g_autofree double *across = sum_changes (image, lines_of (image, TRUE));
  g_autofree double *down = sum_changes (image, lines_of (image, FALSE));
  double best = 0;

  for (int width = MIN_CELLS; width <= MIN (image->width / MIN_CELL_PIXELS, MEIRO_MAX_SIDE); width++)
    {
      int height = (int) lround ((double) image->height * width / image->width);
      double score = fmin (fit (across, image->width, width), fit (down, image->height, height));

      /* Half cells fit sharp seams as well as whole ones do, so a finer grid must be clearly better. */
      if (height >= MIN_CELLS && score > fmax (is_blurred ? MIN_BLURRED_FIT : MIN_SHARP_FIT, 1.2 * best))
        {
          best = score;
          *size = (MeiroPoint){ width, height };
        }
    }
  return best > 0;
}
