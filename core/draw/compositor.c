/* A frame is painted on a recording surface, which tracks the extents of what is drawn. When a sprite begins
 * or ends, the recording is replayed into an image of just that size, and then cleared. */
#include "core/draw/compositor.h"

#include "core/draw/image-cache.h"

#include <math.h>

/* In device pixels from a sprite's origin. It only bounds the memory. */
#define MAX_SPRITE_REACH 4096

#define ALPHA_STEPS 32

struct MeiroCompositor
{
  MeiroImageCache *cache;
  GArray *patches;
  cairo_surface_t *recording;
  cairo_t *cr;
  MeiroRect view;

  /* The sprite that is being recorded. */
  gboolean is_open;
  GString *key;
  MeiroPatch patch;

  int n_inner; /* Open sprites nested in that one, or in a group. */
};

static const cairo_user_data_key_t compositor_key;

static void
patch_clear (gpointer patch)
{
  cairo_surface_destroy (((MeiroPatch *) patch)->image);
}

MeiroCompositor *
meiro_compositor_new (void)
{
  MeiroCompositor *compositor = g_new0 (MeiroCompositor, 1);

  compositor->cache = meiro_image_cache_new ();
  compositor->patches = g_array_new (FALSE, FALSE, sizeof (MeiroPatch));
  compositor->recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  compositor->key = g_string_new (NULL);
  g_array_set_clear_func (compositor->patches, patch_clear);
  return compositor;
}

void
meiro_compositor_free (MeiroCompositor *compositor)
{
  meiro_image_cache_free (compositor->cache);
  g_array_unref (compositor->patches);
  cairo_surface_destroy (compositor->recording);
  g_string_free (compositor->key, TRUE);
  g_free (compositor);
}

/* NULL if painting must go straight to the context. */
static MeiroCompositor *
compositor_of (cairo_t *cr)
{
  MeiroCompositor *compositor = cairo_get_user_data (cr, &compositor_key);

  return compositor != NULL && !compositor->is_open && cairo_get_group_target (cr) == compositor->recording
             ? compositor
             : NULL;
}

static MeiroPoint
pixel_at (cairo_t *cr, double x, double y)
{
  cairo_user_to_device (cr, &x, &y);
  return (MeiroPoint){ (int) floor (x + 0.5), (int) floor (y + 0.5) };
}

static MeiroRect
pixels_between (MeiroPoint a, MeiroPoint b)
{
  return (MeiroRect){ MIN (a.x, b.x), MIN (a.y, b.y), abs (a.x - b.x), abs (a.y - b.y) };
}

static MeiroRect
clip_of (cairo_t *cr)
{
  double left;
  double top;
  double right;
  double bottom;

  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  cairo_restore (cr);
  return pixels_between ((MeiroPoint){ (int) floor (left), (int) floor (top) },
                         (MeiroPoint){ (int) ceil (right), (int) ceil (bottom) });
}

static void
add_patch (MeiroCompositor *compositor, MeiroPatch patch)
{
  if (!meiro_patch_is_turned (&patch) && meiro_rect_is_empty (meiro_rect_intersect (patch.area, patch.clip)))
    return;
  cairo_surface_reference (patch.image);
  g_array_append_val (compositor->patches, patch);
}

static void
add_image (MeiroCompositor *compositor, MeiroPatch patch, MeiroCachedImage cached)
{
  if (cached.image == NULL)
    return;

  MeiroPoint size = meiro_image_get_size (cached.image);

  patch.image = cached.image;
  patch.area =
      (MeiroRect){ patch.pivot.x + cached.offset.x, patch.pivot.y + cached.offset.y, size.x, size.y };
  add_patch (compositor, patch);
}

/* The image gets a transparent one-pixel border, which smooths its edge when it is rotated. */
static MeiroCachedImage
take_recording (MeiroCompositor *compositor, MeiroRect bounds)
{
  cairo_rectangle_t extents;

  cairo_recording_surface_ink_extents (compositor->recording, &extents.x, &extents.y, &extents.width,
                                       &extents.height);
  if (extents.width <= 0 || extents.height <= 0)
    return (MeiroCachedImage){ NULL };

  MeiroRect area = meiro_rect_intersect (
      meiro_rect_grow (
          (MeiroRect){ (int) extents.x, (int) extents.y, (int) extents.width, (int) extents.height }, 1),
      bounds);
  MeiroCachedImage taken = { NULL, { area.x, area.y } };
  g_autoptr (cairo_t) eraser = cairo_create (compositor->recording);

  if (!meiro_rect_is_empty (area))
    {
      taken.image = meiro_image_new ((MeiroPoint){ area.width, area.height });

      g_autoptr (cairo_t) cr = cairo_create (taken.image);

      cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
      cairo_set_source_surface (cr, compositor->recording, -area.x, -area.y);
      cairo_paint (cr);
    }
  cairo_set_operator (eraser, CAIRO_OPERATOR_CLEAR);
  cairo_paint (eraser);
  return taken;
}

static void
flush (MeiroCompositor *compositor)
{
  MeiroCachedImage loose = take_recording (compositor, compositor->view);

  add_image (compositor, (MeiroPatch){ .clip = compositor->view, .zoom = 1 }, loose);
  cairo_surface_destroy (loose.image);
}

cairo_t *
meiro_compositor_begin (MeiroCompositor *compositor, MeiroPoint size, double density)
{
  cairo_t *cr = cairo_create (compositor->recording);

  g_array_set_size (compositor->patches, 0);
  compositor->cr = cr;
  compositor->view = (MeiroRect){ 0, 0, (int) ceil (size.x * density), (int) ceil (size.y * density) };
  cairo_set_user_data (cr, &compositor_key, compositor, NULL);
  meiro_draw_mark_as_raster (cr);
  cairo_rectangle (cr, 0, 0, compositor->view.width, compositor->view.height);
  cairo_clip (cr);
  cairo_scale (cr, density, density);
  return cr;
}

const GArray *
meiro_compositor_end (MeiroCompositor *compositor)
{
  flush (compositor);
  g_clear_pointer (&compositor->cr, cairo_destroy);
  meiro_image_cache_end_frame (compositor->cache);
  return compositor->patches;
}

static gboolean
begin_uncached (cairo_t *cr)
{
  MeiroCompositor *compositor = cairo_get_user_data (cr, &compositor_key);

  if (compositor != NULL)
    compositor->n_inner++;
  cairo_save (cr);
  return TRUE;
}

/* Snaps to a whole pixel, as a composited sprite would. */
static gboolean
place_uncached (cairo_t *cr, MeiroVector place, double radians)
{
  MeiroPoint pixel = pixel_at (cr, place.x, place.y);
  cairo_matrix_t matrix;

  begin_uncached (cr);
  cairo_translate (cr, place.x, place.y);
  cairo_get_matrix (cr, &matrix);
  if (meiro_draw_is_raster (cr))
    cairo_set_matrix (cr, &(cairo_matrix_t){ matrix.xx, matrix.yx, matrix.xy, matrix.yy, pixel.x, pixel.y });
  cairo_rotate (cr, radians);
  return TRUE;
}

/* The sprite is recorded under `matrix`, and within `bounds`. It is shown from the patch's pivot. */
G_GNUC_PRINTF (5, 0)
static gboolean
begin (MeiroCompositor *compositor, MeiroPatch patch, cairo_matrix_t matrix, MeiroRect bounds,
       const char *key, va_list arguments)
{
  flush (compositor);
  g_string_vprintf (compositor->key, key, arguments);
  g_string_append_len (compositor->key, (const char *) &matrix, sizeof matrix);
  g_string_append_len (compositor->key, (const char *) &bounds, sizeof bounds);

  const MeiroCachedImage *cached = meiro_image_cache_find (compositor->cache, compositor->key);

  if (cached != NULL)
    {
      add_image (compositor, patch, *cached);
      return FALSE;
    }
  compositor->is_open = TRUE;
  compositor->patch = patch;
  compositor->patch.area = bounds;
  cairo_save (compositor->cr);
  cairo_set_matrix (compositor->cr, &matrix);
  return TRUE;
}

G_GNUC_PRINTF (5, 0)
static gboolean
begin_movable (cairo_t *cr, MeiroVector place, double radians, double zoom, const char *key,
               va_list arguments)
{
  static const MeiroRect bounds = { -MAX_SPRITE_REACH, -MAX_SPRITE_REACH, 2 * MAX_SPRITE_REACH,
                                    2 * MAX_SPRITE_REACH };
  MeiroCompositor *compositor = compositor_of (cr);
  cairo_matrix_t matrix;

  if (compositor == NULL)
    return place_uncached (cr, place, radians);

  MeiroPatch patch = {
    .clip = clip_of (cr), .pivot = pixel_at (cr, place.x, place.y), .radians = radians, .zoom = zoom
  };

  cairo_get_matrix (cr, &matrix);
  cairo_matrix_scale (&matrix, 1 / zoom, 1 / zoom);
  matrix.x0 = 0;
  matrix.y0 = 0;
  if (!begin (compositor, patch, matrix, bounds, key, arguments))
    return FALSE;
  cairo_reset_clip (cr);
  return TRUE;
}

gboolean
meiro_sprite_begin (cairo_t *cr, MeiroVector place, const char *key, ...)
{
  va_list arguments;

  va_start (arguments, key);

  gboolean is_needed = begin_movable (cr, place, 0, 1, key, arguments);

  va_end (arguments);
  return is_needed;
}

gboolean
meiro_sprite_begin_turned (cairo_t *cr, MeiroVector place, double radians, double zoom, const char *key, ...)
{
  va_list arguments;

  va_start (arguments, key);

  gboolean is_needed = begin_movable (cr, place, radians, zoom, key, arguments);

  va_end (arguments);
  return is_needed;
}

gboolean
meiro_sprite_begin_clipped (cairo_t *cr, const char *key, ...)
{
  MeiroCompositor *compositor = compositor_of (cr);
  cairo_matrix_t matrix;
  va_list arguments;

  if (compositor == NULL)
    return begin_uncached (cr);

  MeiroRect clip = clip_of (cr);

  cairo_get_matrix (cr, &matrix);
  va_start (arguments, key);

  gboolean is_needed =
      begin (compositor, (MeiroPatch){ .clip = clip, .zoom = 1 }, matrix, clip, key, arguments);

  va_end (arguments);
  return is_needed;
}

void
meiro_sprite_end (cairo_t *cr)
{
  MeiroCompositor *compositor = cairo_get_user_data (cr, &compositor_key);

  cairo_restore (cr);
  if (compositor == NULL)
    return;
  if (compositor->n_inner > 0)
    {
      compositor->n_inner--;
      return;
    }

  MeiroCachedImage painted = take_recording (compositor, compositor->patch.area);

  compositor->is_open = FALSE;
  add_image (compositor, compositor->patch, painted);
  meiro_image_cache_add (compositor->cache,
                         g_string_new_len (compositor->key->str, (gssize) compositor->key->len), painted);
}

void
meiro_sprite_split (cairo_t *cr)
{
  if (compositor_of (cr) != NULL)
    flush (compositor_of (cr));
}

static MeiroRect
pixels_of_box (cairo_t *cr, double x, double y, double width, double height)
{
  return pixels_between (pixel_at (cr, x, y), pixel_at (cr, x + width, y + height));
}

static void
add_box_to_path (cairo_t *cr, double x, double y, double width, double height)
{
  MeiroRect pixels = pixels_of_box (cr, x, y, width, height);

  if (!meiro_draw_is_raster (cr))
    {
      cairo_rectangle (cr, x, y, width, height);
      return;
    }
  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_rectangle (cr, pixels.x, pixels.y, pixels.width, pixels.height);
  cairo_restore (cr);
}

void
meiro_sprite_clip (cairo_t *cr, double x, double y, double width, double height)
{
  add_box_to_path (cr, x, y, width, height);
  cairo_clip (cr);
}

void
meiro_sprite_box (cairo_t *cr, double x, double y, double width, double height, guint32 colour, double alpha)
{
  MeiroCompositor *compositor = compositor_of (cr);

  if (compositor == NULL)
    {
      add_box_to_path (cr, x, y, width, height);
      meiro_draw_fill (cr, colour, alpha);
    }
  else if (alpha > 0)
    {
      MeiroRect area = meiro_rect_intersect (pixels_of_box (cr, x, y, width, height), clip_of (cr));

      flush (compositor);
      add_patch (compositor, (MeiroPatch){ NULL, colour, alpha, area, area, .zoom = 1 });
    }
}

void
meiro_sprite_tint (cairo_t *cr, guint32 colour, double alpha)
{
  double left;
  double top;
  double right;
  double bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  meiro_sprite_box (cr, left, top, right - left, bottom - top, colour, alpha);
}

void
meiro_sprite_image (cairo_t *cr, cairo_surface_t *image, MeiroPoint corner)
{
  MeiroCompositor *compositor = compositor_of (cr);

  if (compositor == NULL)
    {
      cairo_save (cr);
      cairo_identity_matrix (cr);
      cairo_set_source_surface (cr, image, corner.x, corner.y);
      cairo_paint (cr);
      cairo_restore (cr);
      return;
    }
  flush (compositor);
  add_image (compositor, (MeiroPatch){ .clip = clip_of (cr), .zoom = 1 },
             (MeiroCachedImage){ image, corner });
}

void
meiro_sprite_text (cairo_t *cr, const char *text, MeiroVector place, double size, double anchor,
                   guint32 colour, double alpha)
{
  alpha = meiro_sprite_quantise (alpha, ALPHA_STEPS);
  if (alpha > 0 && meiro_sprite_begin (cr, place, "text %a %a %x %a %s", size, anchor, colour, alpha, text))
    {
      meiro_draw_set (cr, colour, alpha);
      meiro_draw_text (cr, text, 0, 0, size, anchor);
      meiro_sprite_end (cr);
    }
}

void
meiro_sprite_glow (cairo_t *cr, MeiroVector place, double radius, guint32 colour, double alpha)
{
  alpha = meiro_sprite_quantise (alpha, ALPHA_STEPS);
  if (alpha > 0 && meiro_sprite_begin (cr, place, "glow %a %x %a", radius, colour, alpha))
    {
      meiro_draw_glow (cr, 0, 0, radius, colour, alpha);
      meiro_sprite_end (cr);
    }
}

double
meiro_sprite_quantise (double value, int n_steps)
{
  /* Adding 0 turns -0 into 0, which would otherwise be a second key. */
  return round (value * n_steps) / n_steps + 0.0;
}
