#include "tests/support/pictures.h"

#include <glib.h>
#include <stdlib.h>

int
test_largest_difference (cairo_surface_t *a, cairo_surface_t *b)
{
  const guint32 *ones = (const guint32 *) cairo_image_surface_get_data (a);
  const guint32 *others = (const guint32 *) cairo_image_surface_get_data (b);
  int n_pixels = cairo_image_surface_get_width (a) * cairo_image_surface_get_height (a);
  int largest = 0;

  for (int i = 0; i < n_pixels; i++)
    for (int shift = 0; shift < 24; shift += 8)
      {
        int difference = abs ((int) (ones[i] >> shift & 0xFF) - (int) (others[i] >> shift & 0xFF));

        largest = MAX (largest, difference);
      }
  return largest;
}
