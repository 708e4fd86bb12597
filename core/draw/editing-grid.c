#include "core/draw/editing-grid.h"

#define SMALLEST_GRID_SCALE 8 /* In device pixels to a cell. Below it, the lines would only blur. */

void
meiro_editing_grid_paint (cairo_t *cr, MeiroRect area, int cell_width, double scale)
{
  cairo_save (cr);
  cairo_scale (cr, cell_width, 1);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  meiro_draw_fill (cr, meiro_draw_mix (MEIRO_NIGHT, 0x4050A0, 0.08), 1);
  if (scale >= SMALLEST_GRID_SCALE)
    {
      for (int x = area.x; x <= area.x + area.width; x++)
        cairo_rectangle (cr, x, area.y, 1 / (scale * cell_width), area.height);
      for (int y = area.y; y <= area.y + area.height; y++)
        cairo_rectangle (cr, area.x, y, area.width, 1 / scale);
      meiro_draw_fill (cr, meiro_draw_mix (MEIRO_NIGHT, 0x8090E0, 0.13), 1);
    }
  cairo_restore (cr);
}
