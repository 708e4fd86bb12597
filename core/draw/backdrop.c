/* The picture is kept in square tiles that are fixed to the level, so panning paints only what comes into
 * view, and memory follows the size of the window and not of the level. */
#include "core/draw/backdrop.h"

#define TILE_PIXELS 256

typedef struct
{
  MeiroPoint place; /* Counted in tiles from the level's top left corner. */
  cairo_surface_t *image;
} Tile;

struct MeiroBackdrop
{
  GPtrArray *tiles;

  /* What the tiles show. */
  MeiroLevel *level;
  MeiroLook look;
  double scale;
  int scale_factor;
};

static void
tile_free (gpointer tile)
{
  cairo_surface_destroy (((Tile *) tile)->image);
  g_free (tile);
}

MeiroBackdrop *
meiro_backdrop_new (void)
{
  MeiroBackdrop *backdrop = g_new0 (MeiroBackdrop, 1);

  backdrop->tiles = g_ptr_array_new_with_free_func (tile_free);
  return backdrop;
}

void
meiro_backdrop_free (MeiroBackdrop *backdrop)
{
  g_ptr_array_unref (backdrop->tiles);
  g_clear_pointer (&backdrop->level, meiro_level_free);
  g_free (backdrop);
}

void
meiro_backdrop_forget (MeiroBackdrop *backdrop)
{
  g_ptr_array_set_size (backdrop->tiles, 0);
}

static gboolean
differs_only_in_cells (const MeiroLevel *a, const MeiroLevel *b)
{
  return a != NULL && a->type == b->type && a->width == b->width && a->height == b->height
         && (a->settings == b->settings || meiro_painter_level_colour (a) == meiro_painter_level_colour (b));
}

static MeiroRect
changed_cells (const MeiroLevel *before, const MeiroLevel *after, MeiroRect within)
{
  MeiroRect changed = { 0 };

  within = meiro_rect_intersect (within, meiro_level_bounds (after));
  for (int y = within.y; within.width > 0 && y < within.y + within.height; y++)
    {
      int start = meiro_level_index (after, (MeiroPoint){ within.x, y });

      if (memcmp (before->cells + start, after->cells + start, within.width) == 0)
        continue;
      for (int x = 0; x < within.width; x++)
        if (before->cells[start + x] != after->cells[start + x])
          changed = meiro_rect_union (changed, (MeiroRect){ within.x + x, y, 1, 1 });
    }
  return changed;
}

/* On whole pixels, or the repainted part would leave a seam. */
static void
clip_to_cells (cairo_t *cr, MeiroRect cells, double scale)
{
  double left = floor (cells.x * scale);
  double top = floor (cells.y * scale);

  cairo_rectangle (cr, left / scale, top / scale, (ceil ((cells.x + cells.width) * scale) - left) / scale,
                   (ceil ((cells.y + cells.height) * scale) - top) / scale);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_clip (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
}

static void
refresh_tile (const MeiroBackdrop *backdrop, Tile *tile, const MeiroLevel *level, gboolean is_new)
{
  g_autoptr (cairo_t) cr = cairo_create (tile->image);

  meiro_viewport_apply (
      &(MeiroViewport){ backdrop->scale, { -tile->place.x * TILE_PIXELS, -tile->place.y * TILE_PIXELS } },
      cr);
  if (!is_new)
    {
      MeiroRect changed = changed_cells (backdrop->level, level,
                                         meiro_rect_grow (meiro_ink_visible_cells (cr), MEIRO_PAINTER_REACH));

      if (meiro_rect_is_empty (changed))
        return;
      clip_to_cells (cr, meiro_rect_grow (changed, MEIRO_PAINTER_REACH), backdrop->scale);
    }
  meiro_painter_paint_field (cr, level, backdrop->look, backdrop->scale * backdrop->scale_factor);
}

/* Takes the tile out of the backdrop, up to date. */
static Tile *
take_tile (MeiroBackdrop *backdrop, MeiroPoint place, const MeiroLevel *level)
{
  int side = TILE_PIXELS * backdrop->scale_factor;
  Tile *tile = NULL;

  for (guint i = 0; tile == NULL && i < backdrop->tiles->len; i++)
    if (meiro_point_equal (((Tile *) backdrop->tiles->pdata[i])->place, place))
      tile = g_ptr_array_steal_index_fast (backdrop->tiles, i);

  gboolean is_new = tile == NULL;

  if (is_new)
    {
      tile = g_new (Tile, 1);
      *tile = (Tile){ place, cairo_image_surface_create (CAIRO_FORMAT_RGB24, side, side) };
      cairo_surface_set_device_scale (tile->image, backdrop->scale_factor, backdrop->scale_factor);
    }
  refresh_tile (backdrop, tile, level, is_new);
  return tile;
}

static MeiroRect
visible_tiles (const MeiroLevel *level, const MeiroViewport *viewport, MeiroPoint size)
{
  MeiroViewport tiling = { TILE_PIXELS, { round (viewport->origin.x), round (viewport->origin.y) } };
  MeiroRect in_view = meiro_rect_between (meiro_viewport_cell_at (&tiling, 0, 0),
                                          meiro_viewport_cell_at (&tiling, size.x - 1, size.y - 1));
  MeiroRect in_level = { 0, 0, (int) (level->width * viewport->scale) / TILE_PIXELS + 1,
                         (int) (level->height * viewport->scale) / TILE_PIXELS + 1 };

  return meiro_rect_intersect (in_view, in_level);
}

void
meiro_backdrop_paint (MeiroBackdrop *backdrop, cairo_t *cr, const MeiroLevel *level, MeiroLook look,
                      const MeiroViewport *viewport, MeiroPoint size, int scale_factor)
{
  MeiroRect places = visible_tiles (level, viewport, size);
  GPtrArray *shown = g_ptr_array_new_with_free_func (tile_free);

  if (!differs_only_in_cells (backdrop->level, level) || look != backdrop->look
      || viewport->scale != backdrop->scale || scale_factor != backdrop->scale_factor)
    meiro_backdrop_forget (backdrop);
  backdrop->look = look;
  backdrop->scale = viewport->scale;
  backdrop->scale_factor = scale_factor;

  cairo_rectangle (cr, 0, 0, size.x, size.y);
  meiro_ink_fill (cr, MEIRO_NIGHT, 1);
  for (int y = places.y; y < places.y + places.height; y++)
    for (int x = places.x; x < places.x + places.width; x++)
      {
        Tile *tile = take_tile (backdrop, (MeiroPoint){ x, y }, level);
        MeiroVector corner = { round (viewport->origin.x) + x * TILE_PIXELS,
                               round (viewport->origin.y) + y * TILE_PIXELS };

        cairo_set_source_surface (cr, tile->image, corner.x, corner.y);
        cairo_rectangle (cr, corner.x, corner.y, TILE_PIXELS, TILE_PIXELS);
        cairo_fill (cr);
        g_ptr_array_add (shown, tile);
      }

  g_ptr_array_unref (backdrop->tiles);
  backdrop->tiles = shown;
  g_clear_pointer (&backdrop->level, meiro_level_free);
  backdrop->level = meiro_level_copy (level);
}
