#include "core/draw/editing-grid.h"

#define SMALLEST_GRID_SCALE 8 /* In device pixels to a cell. Below it, the lines would only blur. */

void
meiro_editing_grid_paint (cairo_t *cr, MeiroRect area, int cell_width, double scale)
{
  if (scale < SMALLEST_GRID_SCALE)
    return;
  cairo_save (cr);
  cairo_scale (cr, cell_width, 1);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  for (int x = area.x; x <= area.x + area.width; x++)
    cairo_rectangle (cr, x, area.y, 1 / (scale * cell_width), area.height);
  for (int y = area.y; y <= area.y + area.height; y++)
    cairo_rectangle (cr, area.x, y, area.width, 1 / scale);
  meiro_draw_fill (cr, 0x8090E0, 0.13);
  cairo_restore (cr);
}
