#include "core/formats/finder/flat-list.h"

#include "core/level/level.h"

#define MIN_FIT 0.55
#define MIN_UNMARKED_SIDE 5
/* A formatter also wraps a list into even lines, so another width wins if it fits much better. */
#define LINE_BONUS 0.2
#define NAME_BONUS 0.05

/* How many cells each line has, or 0 if they differ. */
static guint
find_line_width (const MeiroSpan *cells, guint n_cells)
{
  guint width = 1;

  while (width < n_cells && cells[width].line == cells[0].line)
    width++;
  for (guint i = 1; i < n_cells; i++)
    if ((cells[i].line != cells[i - 1].line) != (i % width == 0))
      return 0;
  return width;
}

/* From 0 to 1: how often a cell is like the one above it, and a cell of the border like the one before it. */
static double
measure_fit (const MeiroSpan *cells, guint width, guint height)
{
  const MeiroSpan *last_row = cells + (gsize) (height - 1) * width;
  guint n_down = 0;
  guint n_border = 0;

  for (gsize i = width; i < (gsize) width * height; i++)
    {
      gboolean is_alike = meiro_span_equal (cells[i], cells[i - width]);

      n_down += is_alike;
      n_border += is_alike && (i % width == 0 || i % width == width - 1);
    }
  for (guint x = 1; x < width; x++)
    n_border += meiro_span_equal (cells[x], cells[x - 1]) + meiro_span_equal (last_row[x], last_row[x - 1]);
  return 0.5 * n_down / (width * (height - 1)) + 0.25 * n_border / (width + height - 2);
}

guint
meiro_flat_list_find_width (const MeiroSpan *cells, guint n_cells, const gboolean *is_named)
{
  guint line_width = find_line_width (cells, n_cells);
  double best_fit = 0;
  guint best = 0;

  for (guint width = MEIRO_MIN_SIDE; width <= MIN (n_cells / MEIRO_MIN_SIDE, MEIRO_MAX_SIDE); width++)
    {
      guint height = n_cells / width;
      gboolean has_size = height <= MEIRO_MAX_SIDE && is_named[width] && is_named[height];

      if (n_cells % width != 0
          || (width != line_width && !has_size && MIN (width, height) < MIN_UNMARKED_SIDE))
        continue;

      double fit = measure_fit (cells, width, height) + NAME_BONUS * (is_named[width] + has_size);

      if (width == line_width)
        fit = MAX (fit + LINE_BONUS, MIN_FIT);
      if (fit >= MIN_FIT && fit > best_fit)
        {
          best_fit = fit;
          best = width;
        }
    }
  return best;
}
