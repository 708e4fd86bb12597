#include "core/draw/tile.h"

static void
tile_free (gpointer tile)
{
  cairo_surface_destroy (((MeiroTile *) tile)->image);
  g_free (tile);
}

GPtrArray *
meiro_tiles_new (void)
{
  return g_ptr_array_new_with_free_func (tile_free);
}

MeiroPoint
meiro_tiles_cover (GPtrArray *tiles, MeiroPoint size, int side)
{
  MeiroPoint count = { size.x / side + 1, size.y / side + 1 };

  g_ptr_array_set_size (tiles, 0);
  for (MeiroPoint place = { 0, 0 }; place.y < count.y; place.y++)
    for (place.x = 0; place.x < count.x; place.x++)
      {
        MeiroTile tile = { { place.x * side, place.y * side, side, side }, .place = place };

        g_ptr_array_add (tiles, g_memdup2 (&tile, sizeof tile));
      }
  return count;
}

cairo_surface_t *
meiro_tile_image_new (cairo_format_t format, int width, int height, int scale_factor)
{
  cairo_surface_t *image = cairo_image_surface_create (format, width * scale_factor, height * scale_factor);

  cairo_surface_set_device_scale (image, scale_factor, scale_factor);
  return image;
}

void
meiro_tile_paint (const MeiroTile *tile, cairo_t *cr)
{
  cairo_set_source_surface (cr, tile->image, tile->area.x, tile->area.y);
  cairo_rectangle (cr, tile->area.x, tile->area.y, tile->area.width, tile->area.height);
  cairo_fill (cr);
}
