#include "core/draw/draw.h"

#include <math.h>
#include <pango/pangocairo.h>

/* Text is laid out at one size and scaled, since a cell may be a unit high. */
#define LAYOUT_SIZE 64.0

/* A glow fades quickly as far as this share of its radius, and then slowly. */
#define GLOW_KNEE 0.55F
#define GLOW_AT_KNEE 0.3F
#define LARGEST_MASKED_GLOW 200

/* The radius, in pixels, at which a wider gradient is painted. */
#define SAMPLED_RADIUS 48
#define LARGEST_EXACT_GRADIENT 400

static double
channel (guint32 colour, int shift)
{
  return (colour >> shift & 0xFF) / 255.0;
}

void
meiro_draw_set (cairo_t *cr, guint32 colour, double alpha)
{
  cairo_set_source_rgba (cr, channel (colour, 16), channel (colour, 8), channel (colour, 0), alpha);
}

static void
add_stop (cairo_pattern_t *gradient, double offset, guint32 colour, double alpha)
{
  cairo_pattern_add_color_stop_rgba (gradient, offset, channel (colour, 16), channel (colour, 8),
                                     channel (colour, 0), alpha);
}

static cairo_pattern_t *
radial_new (double x, double y, double radius, guint32 inner, guint32 outer)
{
  cairo_pattern_t *gradient = cairo_pattern_create_radial (x, y, 0, x, y, radius);

  add_stop (gradient, 0, inner, 1);
  add_stop (gradient, 1, outer, 1);
  return gradient;
}

/* Cairo enlarges an image many times faster than it works out a gradient for each pixel of a window. */
static void
set_sampled_radial (cairo_t *cr, MeiroVector centre, double radius, guint32 inner, guint32 outer)
{
  const int middle = SAMPLED_RADIUS + 1;
  g_autoptr (cairo_surface_t) sample =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, 2 * middle, 2 * middle);
  g_autoptr (cairo_t) on_sample = cairo_create (sample);
  g_autoptr (cairo_pattern_t) pattern = cairo_pattern_create_for_surface (sample);
  g_autoptr (cairo_pattern_t) gradient = radial_new (middle, middle, SAMPLED_RADIUS, inner, outer);
  double scale = SAMPLED_RADIUS / radius;

  cairo_set_source (on_sample, gradient);
  cairo_paint (on_sample);
  cairo_pattern_set_extend (pattern, CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (pattern, CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_matrix (
      pattern, &(cairo_matrix_t){ scale, 0, 0, scale, middle - centre.x * scale, middle - centre.y * scale });
  cairo_set_source (cr, pattern);
}

void
meiro_draw_set_radial (cairo_t *cr, double x, double y, double radius, guint32 inner, guint32 outer)
{
  if (meiro_draw_is_raster (cr) && radius * meiro_draw_pixels_to_unit (cr) > LARGEST_EXACT_GRADIENT)
    {
      set_sampled_radial (cr, (MeiroVector){ x, y }, radius, inner, outer);
      return;
    }

  g_autoptr (cairo_pattern_t) gradient = radial_new (x, y, radius, inner, outer);

  cairo_set_source (cr, gradient);
}

void
meiro_draw_fill (cairo_t *cr, guint32 colour, double alpha)
{
  meiro_draw_set (cr, colour, alpha);
  cairo_fill (cr);
}

void
meiro_draw_stroke (cairo_t *cr, guint32 colour, double alpha, double width)
{
  meiro_draw_set (cr, colour, alpha);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

void
meiro_draw_line (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
}

void
meiro_draw_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

void
meiro_draw_ellipse (cairo_t *cr, double x, double y, double x_radius, double y_radius)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, x_radius, y_radius);
  meiro_draw_circle (cr, 0, 0, 1);
  cairo_restore (cr);
}

void
meiro_draw_rounded_box (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
meiro_draw_chevron (cairo_t *cr, MeiroVector centre, MeiroDirection pointing, double size)
{
  MeiroVector tip = meiro_draw_move (centre, pointing, size / 2);
  MeiroVector base = meiro_draw_move (centre, pointing, -size / 2);
  MeiroVector first = meiro_draw_move (base, meiro_direction_clockwise (pointing), size);
  MeiroVector last = meiro_draw_move (base, meiro_direction_clockwise (pointing), -size);

  meiro_draw_line (cr, first.x, first.y, tip.x, tip.y);
  cairo_line_to (cr, last.x, last.y);
}

void
meiro_draw_push_transform (cairo_t *cr, MeiroVector place, double scale)
{
  cairo_save (cr);
  cairo_translate (cr, place.x, place.y);
  cairo_scale (cr, scale, scale);
}

/* The distance is a share of the radius. */
static float
glow_at (float distance)
{
  float near = 1 - distance * ((1 - GLOW_AT_KNEE) / GLOW_KNEE);
  float far = (1 - distance) * (GLOW_AT_KNEE / (1 - GLOW_KNEE));

  return MAX (MAX (near, far), 0);
}

/* Cairo's radial gradient takes several times as long, and a frame has dozens of glows. The centre and the
 * radius are in the surface's pixels. */
static void
mask_glow (cairo_t *cr, MeiroVector centre, double radius)
{
  MeiroPoint corner = { (int) floor (centre.x - radius), (int) floor (centre.y - radius) };
  int side = (int) (2 * radius) + 2;
  g_autoptr (cairo_surface_t) mask = cairo_image_surface_create (CAIRO_FORMAT_A8, side, side);
  guchar *line = cairo_image_surface_get_data (mask);
  float step = (float) (1 / radius);
  float left = (float) (corner.x + 0.5 - centre.x) * step;

  for (int y = 0; y < side; y++, line += cairo_image_surface_get_stride (mask))
    {
      float down = (float) (corner.y + y + 0.5 - centre.y) * step;

      for (int x = 0; x < side; x++)
        {
          float across = left + (float) x * step;

          line[x] = (guchar) (255 * glow_at (sqrtf (across * across + down * down)));
        }
    }
  cairo_surface_mark_dirty (mask);
  cairo_mask_surface (cr, mask, corner.x, corner.y);
}

static const cairo_user_data_key_t raster_key;

void
meiro_draw_mark_as_raster (cairo_t *cr)
{
  cairo_set_user_data (cr, &raster_key, cr, NULL);
}

gboolean
meiro_draw_is_raster (cairo_t *cr)
{
  return cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE
         || cairo_get_user_data (cr, &raster_key) != NULL;
}

double
meiro_draw_pixels_to_unit (cairo_t *cr)
{
  cairo_matrix_t view;

  cairo_get_matrix (cr, &view);
  return hypot (view.xx, view.yx);
}

void
meiro_draw_glow (cairo_t *cr, double x, double y, double radius, guint32 colour, double alpha)
{
  cairo_matrix_t view;

  cairo_get_matrix (cr, &view);

  double pixels = radius * hypot (view.xx, view.yx);
  gboolean is_round = fabs (pixels - radius * hypot (view.xy, view.yy)) < 1;

  if (meiro_draw_is_raster (cr) && is_round && pixels >= 1 && pixels <= LARGEST_MASKED_GLOW)
    {
      cairo_user_to_device (cr, &x, &y);
      cairo_save (cr);
      cairo_identity_matrix (cr);
      meiro_draw_set (cr, colour, alpha);
      mask_glow (cr, (MeiroVector){ x, y }, pixels);
      cairo_restore (cr);
      return;
    }

  g_autoptr (cairo_pattern_t) gradient = cairo_pattern_create_radial (x, y, 0, x, y, radius);

  add_stop (gradient, 0, colour, alpha);
  add_stop (gradient, GLOW_KNEE, colour, alpha * GLOW_AT_KNEE);
  add_stop (gradient, 1, colour, 0);
  cairo_set_source (cr, gradient);
  cairo_rectangle (cr, x - radius, y - radius, 2 * radius, 2 * radius);
  cairo_fill (cr);
}

static PangoLayout *
lay_out (cairo_t *cr, const char *text, double size, MeiroVector *extent)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Cantarell, Sans Ultra-Bold");
  int width;
  int height;

  cairo_scale (cr, size / LAYOUT_SIZE, size / LAYOUT_SIZE);

  PangoLayout *layout = pango_cairo_create_layout (cr);

  pango_font_description_set_absolute_size (font, LAYOUT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  *extent = (MeiroVector){ width, height };
  return layout;
}

void
meiro_draw_text (cairo_t *cr, const char *text, double x, double y, double size, double anchor)
{
  MeiroVector extent;

  cairo_save (cr);
  cairo_translate (cr, x, y);

  g_autoptr (PangoLayout) layout = lay_out (cr, text, size, &extent);

  cairo_new_path (cr);
  cairo_move_to (cr, -extent.x * anchor, -extent.y / 2);
  /* Cairo 1.18 may crop a row off a glyph that lies between pixels, but never off its outline. */
  if (meiro_draw_is_raster (cr))
    {
      pango_cairo_layout_path (cr, layout);
      cairo_fill (cr);
    }
  else
    pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}

double
meiro_draw_text_width (cairo_t *cr, const char *text, double size)
{
  MeiroVector extent;

  cairo_save (cr);
  g_object_unref (lay_out (cr, text, size, &extent));
  cairo_restore (cr);
  return extent.x * size / LAYOUT_SIZE;
}

double
meiro_draw_fit_text (cairo_t *cr, const char *text, double size, double room)
{
  return size * fmin (1, room / meiro_draw_text_width (cr, text, size));
}

MeiroRect
meiro_draw_visible_wide_cells (cairo_t *cr, int cell_width)
{
  double left;
  double top;
  double right;
  double bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  return meiro_rect_between ((MeiroPoint){ (int) floor (left / cell_width), (int) floor (top) },
                             (MeiroPoint){ (int) ceil (right / cell_width) - 1, (int) ceil (bottom) - 1 });
}

MeiroRect
meiro_draw_visible_cells (cairo_t *cr)
{
  return meiro_draw_visible_wide_cells (cr, 1);
}

void
meiro_draw_begin_faint (cairo_t *cr, double reach)
{
  cairo_save (cr);
  cairo_rectangle (cr, -reach, -reach, 2 * reach, 2 * reach);
  cairo_clip (cr);
  cairo_push_group (cr);
}

void
meiro_draw_end_faint (cairo_t *cr)
{
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.4);
  cairo_restore (cr);
}

/* Without antialiasing, neighbouring cells meet with no seam. */
void
meiro_draw_tint_cell (cairo_t *cr, MeiroVector at, guint32 colour, double alpha)
{
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (cr, at.x - 0.5, at.y - 0.5, 1, 1);
  meiro_draw_fill (cr, colour, alpha);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
}
