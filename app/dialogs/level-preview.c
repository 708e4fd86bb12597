#include "app/dialogs/level-preview.h"

#include "core/draw/picture.h"
#include "editor/toolkit/frame.h"

#define CORNER_RADIUS 8

void
meiro_level_preview_draw (GtkDrawingArea *area, cairo_t *cr, const MeiroLevel *level)
{
  MeiroPoint size = meiro_widget_get_size (area);

  meiro_draw_set (cr, MEIRO_NIGHT, 1);
  if (level != NULL)
    {
      g_autoptr (GPtrArray) alone = g_ptr_array_new ();

      g_ptr_array_add (alone, (gpointer) level);

      g_autoptr (cairo_surface_t) picture =
          meiro_picture_thumbnail (alone, size, meiro_widget_get_density (area));

      cairo_set_source_surface (cr, picture, 0, 0);
    }
  meiro_draw_rounded_box (cr, 0, 0, size.x, size.y, CORNER_RADIUS);
  cairo_fill (cr);
}
