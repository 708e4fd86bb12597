#include "core/formats/enlargement.h"

#include "core/base/words.h"
#include "core/level/level.h"

#include <glib/gi18n.h>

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

/* A level that is itself drawn in blocks can only be told from an enlarged one by its stated size. So this is
 * the factor that comes nearest to that, and with none the largest. */
int
meiro_enlargement_find (const MeiroRaster *image, MeiroPoint stated)
{
  int block = block_size (image);
  int best = 1;
  int least = G_MAXINT;

  for (int factor = 1; factor <= block; factor++)
    {
      MeiroPoint size = { image->width / factor, image->height / factor };
      int distance = ABS (size.x - stated.x) + ABS (size.y - stated.y);

      if (block % factor == 0 && MIN (size.x, size.y) >= MEIRO_MIN_SIDE && distance < least)
        {
          best = factor;
          least = distance;
        }
    }
  return best;
}

void
meiro_enlargement_explain (const MeiroRaster *image, MeiroPoint stated, MeiroPoint size, char **notes)
{
  int stated_factor = stated.x > 0 ? image->width / stated.x : 0;

  if (meiro_point_equal (size, stated))
    return;
  if (stated_factor > 1 && stated.x * stated_factor == image->width
      && stated.y * stated_factor == image->height)
    meiro_words_add_line (
        notes,
        _ ("The level had %d × %d cells, but some now hold several colours, so it is read as %d × %d."),
        stated.x, stated.y, size.x, size.y);
  else if (size.x < image->width)
    meiro_words_add_line (notes,
                          _ ("The image looks enlarged, so its %d × %d pixels are read as %d × %d cells."),
                          image->width, image->height, size.x, size.y);
}
