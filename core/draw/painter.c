#include "core/draw/painter.h"

#include "core/draw/editing-grid.h"
#include "core/level/layer.h"
#include "core/level/settings.h"

#include <math.h>

/* In device pixels to a cell. Below this, outlines would only blur. */
#define SMALLEST_DETAILED_SCALE 5

/* In device pixels: the longest side of a shape's image, and the area that a level's shapes share. Beyond
 * either they are painted smaller and enlarged, so that no level takes long or takes much memory. */
#define LARGEST_SHAPE_SIDE 2048.0
#define ALL_SHAPES_AREA 8e6

#define PAGE_LINES 30
#define SLOW_STEPS 15 /* Per second. */

const MeiroPainter *
meiro_painter_for (const MeiroLevelType *type)
{
  return meiro_game_of_type (type)->painter;
}

guint32
meiro_painter_level_colour (const MeiroLevel *level)
{
  return meiro_settings_get (level, &meiro_common_settings[MEIRO_COLOUR]);
}

GArray *
meiro_painter_list_no_figures (const MeiroLevel *level)
{
  return meiro_figures_new ();
}

MeiroTextGrid *
meiro_painter_paint_text (const MeiroLevel *board, const MeiroScene *scene, MeiroRect area)
{
  const MeiroPainter *painter = meiro_painter_for (board->type);
  int lines =
      painter->text_lines > 0 ? painter->text_lines : MAX (PAGE_LINES / MAX (board->width, board->height), 2);
  MeiroTextGrid *grid = meiro_text_grid_new (area, board->type->cell_width, lines);

  painter->paint_text (grid, board, scene);
  return grid;
}

void
meiro_painter_paint_figures (cairo_t *cr, const MeiroLevelType *type, const GArray *figures)
{
  MeiroRect near =
      meiro_rect_grow (meiro_draw_visible_wide_cells (cr, type->cell_width), MEIRO_PAINTER_REACH);

  for (guint i = 0; i < figures->len; i++)
    {
      const MeiroFigure *figure = &g_array_index (figures, MeiroFigure, i);

      if (!meiro_rect_contains (near, meiro_figure_cell (figure, type)))
        continue;
      meiro_draw_push_transform (cr, figure->place, 1);
      if (figure->kind == MEIRO_FIGURE_TOKEN)
        meiro_painter_for (type)->paint_token (cr, figure->variant);
      else
        meiro_painter_for (type)->paint_figure (cr, figure);
      cairo_restore (cr);
    }
}

void
meiro_painter_paint_sample (cairo_t *cr, const MeiroLevel *level, int index)
{
  const MeiroPainter *painter = meiro_painter_for (level->type);

  MeiroColours colours = meiro_level_get_colours (level);

  if (index < level->type->n_cells)
    painter->paint_swatch (cr, index, &colours);
  else
    painter->paint_token (cr, index - level->type->n_cells);
}

void
meiro_painter_list_tokens (const MeiroLevel *level, GArray *figures)
{
  g_autoptr (MeiroLevel) layer = meiro_layer_read (level);

  for (gsize i = 0; layer != NULL && i < meiro_level_area (layer); i++)
    if (layer->cells[i] != layer->type->blank)
      g_array_append_vals (
          figures,
          &(MeiroFigure){ meiro_draw_wide_centre (meiro_level_point (level, i), level->type->cell_width),
                          MEIRO_FIGURE_TOKEN, layer->cells[i] },
          1);
}

static MeiroVector
place_of_shape (const MeiroShape *shape)
{
  return (MeiroVector){ (double) shape->centre.x / MEIRO_SHAPE_UNITS,
                        (double) shape->centre.y / MEIRO_SHAPE_UNITS };
}

static gboolean
is_in_view (cairo_t *cr, const MeiroLevelType *type, const MeiroShape *shape)
{
  return !meiro_rect_is_empty (
      meiro_rect_intersect (meiro_rect_grow (meiro_draw_visible_wide_cells (cr, type->cell_width), 1),
                            meiro_shape_swept_cells (shape, type)));
}

static char *
digest_loops (const MeiroShape *shape)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  for (guint i = 0; i < shape->loops->len; i++)
    {
      const GArray *loop = shape->loops->pdata[i];

      g_checksum_update (checksum, (const guchar *) &loop->len, sizeof loop->len);
      g_checksum_update (checksum, (const guchar *) loop->data, (gssize) (loop->len * sizeof (MeiroPoint)));
    }
  return g_strdup (g_checksum_get_string (checksum));
}

void
meiro_painter_paint_shape (cairo_t *cr, const MeiroLevel *level, const MeiroShape *shape, double degrees,
                           guint n_shapes)
{
  if (!is_in_view (cr, level->type, shape))
    return;

  guint32 colour = meiro_painter_level_colour (level);
  double side = 2.0 * meiro_shape_radius (shape) / MEIRO_SHAPE_UNITS * meiro_draw_pixels_to_unit (cr);
  double zoom = fmax (side / fmin (LARGEST_SHAPE_SIDE, sqrt (ALL_SHAPES_AREA / n_shapes)), 1);
  /* One that stands still is painted at its angle, which keeps it sharp. */
  double painted_degrees = shape->spin == 0 ? degrees : 0;
  g_autofree char *digest = digest_loops (shape);

  if (meiro_sprite_begin_turned (cr, place_of_shape (shape), (degrees - painted_degrees) * G_PI / 180, zoom,
                                 "shape %s %d %d %a %x", digest, shape->growth, shape->spin != 0,
                                 painted_degrees, colour))
    {
      meiro_painter_for (level->type)->paint_shape (cr, shape, painted_degrees, colour);
      meiro_sprite_end (cr);
    }
}

/* A ring with an arrowhead on top. */
static void
paint_sweep (cairo_t *cr, const MeiroShape *shape)
{
  double radius = (double) meiro_shape_radius (shape) / MEIRO_SHAPE_UNITS;

  meiro_draw_push_transform (cr, place_of_shape (shape), 1);
  meiro_draw_chevron (cr, (MeiroVector){ 0, -radius }, shape->spin > 0 ? MEIRO_RIGHT : MEIRO_LEFT, 0.24);
  meiro_draw_stroke (cr, MEIRO_LAMPLIGHT, 0.9, 0.09);
  meiro_draw_circle (cr, 0, 0, radius);
  meiro_draw_stroke (cr, MEIRO_LAMPLIGHT, 0.35, 0.05);
  cairo_restore (cr);
}

static void
paint_sweeps (cairo_t *cr, const GPtrArray *shapes)
{
  g_autoptr (GString) key = g_string_new (NULL);

  for (guint i = 0; i < shapes->len; i++)
    {
      const MeiroShape *shape = shapes->pdata[i];

      if (shape->spin != 0)
        g_string_append_printf (key, " %d %d %d %d", shape->centre.x, shape->centre.y,
                                meiro_shape_radius (shape), shape->spin > 0);
    }
  if (key->len == 0 || !meiro_sprite_begin_clipped (cr, "sweeps%s", key->str))
    return;
  for (guint i = 0; i < shapes->len; i++)
    if (((const MeiroShape *) shapes->pdata[i])->spin != 0)
      paint_sweep (cr, shapes->pdata[i]);
  meiro_sprite_end (cr);
}

void
meiro_painter_paint_shapes (cairo_t *cr, const MeiroLevel *level, const GPtrArray *shapes, MeiroLook look)
{
  for (guint i = 0; i < shapes->len; i++)
    meiro_painter_paint_shape (cr, level, shapes->pdata[i], ((const MeiroShape *) shapes->pdata[i])->angle,
                               shapes->len);
  if (look == MEIRO_LOOK_EDITING)
    paint_sweeps (cr, shapes);
}

double
meiro_scene_slow_seconds (const MeiroScene *scene)
{
  return scene->reduce_motion ? 0 : floor (scene->seconds * SLOW_STEPS) / SLOW_STEPS;
}

void
meiro_painter_paint_scenery (cairo_t *cr, const MeiroScene *scene)
{
  const MeiroLevel *level = scene->session->level;

  if (meiro_painter_for (level->type)->paint_scenery != NULL)
    meiro_painter_for (level->type)->paint_scenery (cr, level, meiro_scene_slow_seconds (scene));
}

cairo_surface_t *
meiro_painter_to_cell_image (const MeiroLevel *level, MeiroRect area)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, area.width, area.height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  int stride = cairo_image_surface_get_stride (image) / (int) sizeof *pixels;
  MeiroColours level_colours = meiro_level_get_colours (level);
  guint32 colours[256] = { 0 };

  for (int cell = 0; cell < level->type->n_cells; cell++)
    colours[cell] = meiro_painter_for (level->type)->distant_colour (cell, &level_colours);
  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      pixels[y * stride + x] = colours[meiro_level_get (level, (MeiroPoint){ area.x + x, area.y + y })];
  cairo_surface_mark_dirty (image);
  return image;
}

void
meiro_painter_paint_cell_image (cairo_t *cr, cairo_surface_t *image, const MeiroLevelType *type,
                                MeiroPoint at, cairo_filter_t filter, double alpha)
{
  cairo_save (cr);
  cairo_scale (cr, type->cell_width, 1);
  cairo_set_source_surface (cr, image, at.x, at.y);
  cairo_pattern_set_filter (cairo_get_source (cr), filter);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
}

/* In the editor it is a little lighter, to show where the level ends. */
static void
paint_ground (cairo_t *cr, const MeiroLevel *level, MeiroRect area, MeiroLook look)
{
  int cell_width = level->type->cell_width;
  guint32 colour = meiro_colour_mix (meiro_level_get_colours (level).of[MEIRO_COLOUR_FIELD], 0x4050A0,
                                     look == MEIRO_LOOK_EDITING ? 0.08 : 0);

  if (colour == MEIRO_NIGHT)
    return;
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (cr, area.x * cell_width, area.y, area.width * cell_width, area.height);
  meiro_draw_fill (cr, colour, 1);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
}

void
meiro_painter_paint_field (cairo_t *cr, const MeiroLevel *level, MeiroLook look, double scale)
{
  MeiroRect area =
      meiro_rect_intersect (meiro_rect_grow (meiro_draw_visible_wide_cells (cr, level->type->cell_width), 1),
                            meiro_level_bounds (level));

  meiro_draw_set (cr, MEIRO_NIGHT, 1);
  cairo_paint (cr);
  if (meiro_rect_is_empty (area))
    return;

  if (scale < SMALLEST_DETAILED_SCALE)
    {
      g_autoptr (cairo_surface_t) image = meiro_painter_to_cell_image (level, area);

      meiro_painter_paint_cell_image (cr, image, level->type, (MeiroPoint){ area.x, area.y },
                                      CAIRO_FILTER_NEAREST, 1);
      return;
    }
  paint_ground (cr, level, area, look);
  meiro_painter_for (level->type)->paint_board (cr, level, area, look);
  if (look == MEIRO_LOOK_EDITING)
    meiro_editing_grid_paint (cr, area, level->type->cell_width, scale);
}
