#include "core/formats/native/enlargement.h"

#include "core/base/string-utils.h"
#include "core/level/level.h"

#include <glib/gi18n.h>

static int
common_divisor (int a, int b)
{
  return b == 0 ? a : common_divisor (b, a % b);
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

static gboolean
is_nearly_blank (const MeiroRaster *image)
{
  guint8 first = image->classes[0];
  guint8 second = first;

  for (const guint8 *at = image->classes; at < image->classes + (gsize) image->width * image->height; at++)
    if (second == first)
      second = *at;
    else if (*at != first && *at != second)
      return FALSE;
  return TRUE;
}

/* Only the stated size tells a level drawn in blocks from an enlarged one. After a crop neither side may
 * match it, so the largest factor is used, as when no size is stated. But a board of one or two colours often
 * forms blocks by chance, so it uses the factor that comes nearest to the stated size. */
int
meiro_enlargement_find (const MeiroRaster *image, MeiroPoint stated)
{
  int block = block_size (image);
  int largest = 1;
  int nearest = 1;
  int least = G_MAXINT;

  for (int factor = 1; factor <= block; factor++)
    {
      MeiroPoint size = { image->width / factor, image->height / factor };
      int distance = ABS (size.x - stated.x) + ABS (size.y - stated.y);

      if (block % factor != 0 || MIN (size.x, size.y) < MEIRO_MIN_SIDE)
        continue;
      largest = factor;
      if (distance < least)
        {
          nearest = factor;
          least = distance;
        }
    }
  return nearest == largest || image->width == nearest * stated.x || image->height == nearest * stated.y
                 || is_nearly_blank (image)
             ? nearest
             : largest;
}

void
meiro_enlargement_explain (const MeiroRaster *image, MeiroPoint stated, MeiroPoint size, char **notes)
{
  int stated_factor = stated.x > 0 ? image->width / stated.x : 0;

  if (meiro_point_equal (size, stated))
    return;
  if (stated_factor > 1 && stated.x * stated_factor == image->width
      && stated.y * stated_factor == image->height)
    meiro_string_add_line (
        notes,
        _ ("The level had %d × %d cells, but some now hold several colours, so it is read as %d × %d."),
        stated.x, stated.y, size.x, size.y);
  else if (size.x < image->width)
    meiro_string_add_line (notes,
                           _ ("The image looks enlarged, so its %d × %d pixels are read as %d × %d cells."),
                           image->width, image->height, size.x, size.y);
}
