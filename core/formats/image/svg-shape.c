/* librsvg renders the drawing, which resolves curves, strokes, holes and transforms. We trace the result. */
#include "core/formats/image/svg-shape.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/image/silhouette.h"
#include "core/formats/io/file.h"

#include <glib/gi18n.h>
#include <librsvg/rsvg.h>

/* Our own typedef, since only some versions of librsvg define an autoptr cleanup. */
typedef RsvgHandle Drawing;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Drawing, g_object_unref)

#define PIXELS_PER_UNIT 8
#define DRAWING_PIXELS (MEIRO_SVG_SHAPE_SIDE * PIXELS_PER_UNIT)
#define SIDE (DRAWING_PIXELS + 64)

/* Each pass finds the painted area more exactly, and the next zooms in on it. */
#define N_PASSES 3

static gboolean
refuse (const GError *cause, GError **error)
{
  g_autofree char *reason = meiro_string_one_line (cause->message);

  return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("This is not an SVG drawing that can be read: %s"),
                     reason);
}

/* It is recorded once and replayed at each zoom, since librsvg's memory would grow with the zoom. */
static gboolean
record (RsvgHandle *drawing, cairo_surface_t *recording, GError **error)
{
  cairo_t *cr = cairo_create (recording);
  g_autoptr (GError) cause = NULL;

  rsvg_handle_set_dpi (drawing, 96);

  gboolean is_rendered =
      rsvg_handle_render_document (drawing, cr, &(RsvgRectangle){ 1, 1, SIDE - 2, SIDE - 2 }, &cause);

  cairo_destroy (cr);
  return is_rendered || refuse (cause, error);
}

/* Fills in the opacity of each pixel but those of the border. */
static void
paint (cairo_surface_t *recording, const cairo_matrix_t *zoom, guint8 *opacity)
{
  g_autofree guint32 *pixels = g_new0 (guint32, (gsize) SIDE * SIDE);
  cairo_surface_t *image = cairo_image_surface_create_for_data ((guchar *) pixels, CAIRO_FORMAT_ARGB32, SIDE,
                                                                SIDE, SIDE * sizeof *pixels);
  cairo_t *cr = cairo_create (image);

  cairo_set_matrix (cr, zoom);
  cairo_set_source_surface (cr, recording, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_finish (image);
  cairo_surface_destroy (image);
  for (int y = 1; y < SIDE - 1; y++)
    for (int x = 1; x < SIDE - 1; x++)
      opacity[y * SIDE + x] = pixels[y * SIDE + x] >> 24;
}

/* A pixel is solid above half the highest opacity, so faint drawings work too. Returns the solid bounds. */
static MeiroRect
make_solid (guint8 *opacity)
{
  MeiroRect bounds = { 0 };
  guint8 most = 0;

  for (int i = 0; i < SIDE * SIDE; i++)
    most = MAX (most, opacity[i]);
  for (int i = 0; i < SIDE * SIDE; i++)
    {
      opacity[i] = opacity[i] > most / 2;
      if (opacity[i])
        bounds = meiro_rect_union (bounds, (MeiroRect){ i % SIDE, i / SIDE, 1, 1 });
    }
  return bounds;
}

static void
zoom_to (cairo_matrix_t *zoom, MeiroRect bounds)
{
  double factor = (double) DRAWING_PIXELS / MAX (bounds.width, bounds.height);
  cairo_matrix_t further;

  cairo_matrix_init_translate (&further, SIDE / 2.0, SIDE / 2.0);
  cairo_matrix_scale (&further, factor, factor);
  cairo_matrix_translate (&further, -bounds.x - bounds.width / 2.0, -bounds.y - bounds.height / 2.0);
  cairo_matrix_multiply (zoom, zoom, &further);
}

static RsvgHandle *
open_drawing (GBytes *bytes, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GError) cause = NULL;
  RsvgHandle *drawing = NULL;

  if (size > MEIRO_MAX_SVG_MIB * MEIRO_MEBIBYTE)
    g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_TOO_LARGE,
                 _ ("The drawing is larger than the limit of %d MiB."), MEIRO_MAX_SVG_MIB);
  else if (size < 2 || (data[0] == 0x1F && data[1] == 0x8B))
    g_set_error_literal (error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
                         _ ("The file is empty or compressed. Save the drawing as plain SVG."));
  /* With no base address, librsvg follows no reference out of the file. */
  else if ((drawing = rsvg_handle_new_from_data (data, size, &cause)) == NULL)
    refuse (cause, error);
  return drawing;
}

/* A byte for each pixel, with the drawing's longer side at its full length. */
static guint8 *
find_solid (RsvgHandle *drawing, GError **error)
{
  cairo_surface_t *recording =
      cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, SIDE, SIDE });
  guint8 *solid = record (drawing, recording, error) ? g_malloc0 ((gsize) SIDE * SIDE) : NULL;
  cairo_matrix_t zoom = { .xx = 1, .yy = 1 };

  for (int pass = 0; solid != NULL && pass < N_PASSES; pass++)
    {
      paint (recording, &zoom, solid);

      MeiroRect bounds = make_solid (solid);

      if (meiro_rect_is_empty (bounds) || ABS (MAX (bounds.width, bounds.height) - DRAWING_PIXELS) <= 1)
        break;
      zoom_to (&zoom, bounds);
    }
  cairo_surface_destroy (recording);
  return solid;
}

static MeiroShape *
parse (GBytes *bytes, GError **error)
{
  g_autoptr (Drawing) drawing = open_drawing (bytes, error);
  g_autofree guint8 *solid = drawing != NULL ? find_solid (drawing, error) : NULL;

  if (solid == NULL)
    return NULL;

  g_autoptr (MeiroShape) shape =
      meiro_silhouette_trace (&(MeiroSilhouette){ SIDE, solid, PIXELS_PER_UNIT }, error);

  if (shape == NULL || shape->loops->len > 0)
    return g_steal_pointer (&shape);
  g_set_error_literal (
      error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
      _ ("The drawing paints nothing on its page that is thick enough for a ball to hit. Other files that it refers to are not loaded."));
  return NULL;
}

MeiroShape *
meiro_svg_shape_read (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = meiro_file_read (path, error);

  if (bytes == NULL)
    return NULL;

  MeiroShape *shape = parse (bytes, error);

  return shape != NULL ? shape : meiro_file_fail (path, error);
}
