/* Paints a frame's patches with cairo. */
#include "core/draw/compositor.h"

static void
paint_patch (cairo_t *cr, const MeiroPatch *patch)
{
  cairo_save (cr);
  cairo_rectangle (cr, patch->clip.x, patch->clip.y, patch->clip.width, patch->clip.height);
  cairo_clip (cr);
  cairo_translate (cr, patch->pivot.x, patch->pivot.y);
  cairo_rotate (cr, patch->radians);
  cairo_scale (cr, patch->zoom, patch->zoom);
  if (patch->image != NULL)
    cairo_set_source_surface (cr, patch->image, patch->area.x - patch->pivot.x,
                              patch->area.y - patch->pivot.y);
  else
    meiro_draw_set (cr, patch->colour, patch->alpha);
  cairo_paint (cr);
  cairo_restore (cr);
}

void
meiro_patches_paint (const GArray *patches, cairo_surface_t *image)
{
  g_autoptr (cairo_t) cr = cairo_create (image);

  for (guint i = 0; i < patches->len; i++)
    paint_patch (cr, &g_array_index (patches, MeiroPatch, i));
}
