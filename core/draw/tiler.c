#include "core/draw/tiler.h"

#include <math.h>

/* Beyond this, so few cells are in view that copying saves nothing. */
#define LARGEST_SIDE 128

/* Pixels per cell, or 0 if cells are not aligned to pixels. */
static int
side_of_cell (cairo_t *cr)
{
  cairo_matrix_t view;

  cairo_get_matrix (cr, &view);

  double side = meiro_draw_is_raster (cr) ? view.xx : 0;
  gboolean is_square = view.xx == view.yy && view.xy == 0 && view.yx == 0;
  gboolean is_whole = side == round (side) && view.x0 == round (view.x0) && view.y0 == round (view.y0);

  return is_square && is_whole && side <= LARGEST_SIDE ? (int) side : 0;
}

static guint32 *
paint_stamp (const MeiroTiler *tiler, MeiroPoint cell, int side, gconstpointer data)
{
  guint32 *pixels = g_new0 (guint32, (gsize) side * side);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_ARGB32, side, side, side * (int) sizeof *pixels);
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_scale (cr, side, side);
  cairo_translate (cr, -cell.x, -cell.y);
  tiler->paint (cr, (MeiroRect){ cell.x, cell.y, 1, 1 }, data);
  cairo_surface_flush (image);
  return pixels;
}

static void
paint_strip (cairo_t *cr, cairo_surface_t *strip, MeiroPoint first)
{
  int side = cairo_image_surface_get_height (strip);

  cairo_surface_mark_dirty (strip);
  meiro_draw_push_transform (cr, (MeiroVector){ first.x, first.y }, 1.0 / side);
  cairo_set_source_surface (cr, strip, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_flush (strip);
}

void
meiro_tiler_paint (const MeiroTiler *tiler, cairo_t *cr, MeiroRect area, gconstpointer data)
{
  int side = side_of_cell (cr);

  if (meiro_rect_is_empty (area))
    return;
  /* A small area has few repeats. */
  if (side <= 0 || area.width * area.height < tiler->n_patterns / 2)
    {
      tiler->paint (cr, area, data);
      return;
    }

  g_autoptr (GPtrArray) stamps = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (cairo_surface_t) strip =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width * side, side);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (strip);

  g_ptr_array_set_size (stamps, tiler->n_patterns);
  for (int y = area.y; y < area.y + area.height; y++)
    {
      for (gsize column = 0; column < (gsize) area.width; column++)
        {
          MeiroPoint cell = { area.x + (int) column, y };
          guint32 **stamp = (guint32 **) &stamps->pdata[tiler->pattern_at (cell, data)];

          if (*stamp == NULL)
            *stamp = paint_stamp (tiler, cell, side, data);
          for (gsize line = 0; line < (gsize) side; line++)
            memcpy (pixels + (line * area.width + column) * side, *stamp + line * side,
                    side * sizeof *pixels);
        }
      paint_strip (cr, strip, (MeiroPoint){ area.x, y });
    }
}

/* A stamp of one cell with a one-unit margin: an image, or else a recording. */
static cairo_surface_t *
paint_wide_stamp (const MeiroTilerSprites *sprites, int pattern, int side, gboolean is_raster,
                  gconstpointer data)
{
  MeiroPoint size = { (sprites->cell_width + 2) * side, 3 * side };
  cairo_surface_t *stamp =
      is_raster ? cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size.x, size.y)
                : cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA,
                                                  &(cairo_rectangle_t){ 0, 0, size.x, size.y });
  g_autoptr (cairo_t) cr = cairo_create (stamp);

  /* It is stored only once, so its curves can be precise enough for any zoom. */
  if (!is_raster)
    cairo_set_tolerance (cr, 0.005);
  cairo_translate (cr, size.x / 2.0, size.y / 2.0);
  cairo_scale (cr, side, side);
  sprites->paint (cr, pattern, data);
  return stamp;
}

/* `side` is a stamp's pixels per cell, or 0 to paint each cell directly. */
static void
paint_sprite_row (const MeiroTilerSprites *sprites, cairo_t *cr, MeiroRect row, GPtrArray *stamps, int side,
                  gconstpointer data)
{
  for (MeiroPoint cell = { row.x, row.y }; cell.x < row.x + row.width; cell.x++)
    {
      int pattern = sprites->pattern_at (cell, data);

      if (pattern == MEIRO_NO_PATTERN)
        continue;
      if (side == 0)
        {
          meiro_draw_push_transform (cr, meiro_draw_wide_centre (cell, sprites->cell_width), 1);
          sprites->paint (cr, pattern, data);
        }
      else
        {
          if (stamps->pdata[pattern] == NULL)
            stamps->pdata[pattern] =
                paint_wide_stamp (sprites, pattern, side, meiro_draw_is_raster (cr), data);
          meiro_draw_push_transform (cr, (MeiroVector){ cell.x * sprites->cell_width - 1, cell.y - 1 },
                                     1.0 / side);
          cairo_set_source_surface (cr, stamps->pdata[pattern], 0, 0);
          cairo_paint (cr);
        }
      cairo_restore (cr);
    }
}

void
meiro_tiler_paint_sprites (const MeiroTilerSprites *sprites, cairo_t *cr, MeiroRect area, gconstpointer data)
{
  int side = meiro_draw_is_raster (cr) ? side_of_cell (cr) : (int) ceil (meiro_draw_pixels_to_unit (cr));
  g_autoptr (GPtrArray) stamps = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  /* Cairo's time for a PDF grows with the square of the stamps in one group. */
  gboolean groups_rows = cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_PDF;

  g_ptr_array_set_size (stamps, sprites->n_patterns);
  for (int y = area.y; y < area.y + area.height; y++)
    {
      if (groups_rows)
        cairo_push_group (cr);
      paint_sprite_row (sprites, cr, (MeiroRect){ area.x, y, area.width, 1 }, stamps, side, data);
      if (groups_rows)
        {
          cairo_pop_group_to_source (cr);
          cairo_paint (cr);
        }
    }
}
