/* Turns what is painted for a frame into a list of small images on whole device pixels, most of which are
 * the same from one frame to the next, so that a GPU has them already.
 *
 * A painter uses its context as it would any other, and marks a sprite where it can name what it paints:
 *
 *     if (meiro_sprite_begin (cr, place, "lantern %d", facing))
 *       {
 *         paint_lantern (cr, facing);
 *         meiro_sprite_end (cr);
 *       }
 *
 * The key must include all that the image depends on, except the context's scale and angle. Anything painted
 * between two sprites becomes an image too, cropped to its extents, and is repainted every frame.
 *
 * On any other context, and inside a sprite or a group, these calls simply paint. */
#pragma once

#include "core/draw/image.h"

/* All in device pixels. */
typedef struct
{
  cairo_surface_t *image; /* NULL for a plain colour. */
  guint32 colour;
  double alpha; /* Of the colour. */
  MeiroRect area;
  MeiroRect clip;
  MeiroPoint pivot; /* The centre of rotation and zoom. */
  double radians, zoom;
} MeiroPatch;

static inline gboolean
meiro_patch_is_turned (const MeiroPatch *patch)
{
  return patch->radians != 0 || patch->zoom != 1;
}

typedef struct MeiroCompositor MeiroCompositor;

MeiroCompositor *meiro_compositor_new (void);
void meiro_compositor_free (MeiroCompositor *compositor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroCompositor, meiro_compositor_free)

/* Returns the frame's context, borrowed. Its unit is a widget pixel, or `density` device pixels. */
cairo_t *meiro_compositor_begin (MeiroCompositor *compositor, MeiroPoint size, double density);

/* The frame's MeiroPatch list, from back to front. It is valid until the next frame begins. */
const GArray *meiro_compositor_end (MeiroCompositor *compositor);

/* Puts such a list together on an image, where there is no GPU to do so. */
void meiro_patches_paint (const GArray *patches, cairo_surface_t *image);

/* Each returns TRUE if the sprite must be painted. The origin is then at `place` until meiro_sprite_end(). */
gboolean meiro_sprite_begin (cairo_t *cr, MeiroVector place, const char *key, ...) G_GNUC_PRINTF (3, 4);

/* A sprite that the GPU rotates and never clips. A huge one is painted `zoom` times smaller and scaled up. */
gboolean meiro_sprite_begin_turned (cairo_t *cr, MeiroVector place, double radians, double zoom,
                                    const char *key, ...) G_GNUC_PRINTF (5, 6);

/* A sprite that may reach far beyond the view. It keeps the clip, and is repainted if either moves. */
gboolean meiro_sprite_begin_clipped (cairo_t *cr, const char *key, ...) G_GNUC_PRINTF (2, 3);

void meiro_sprite_end (cairo_t *cr);

/* Starts a new image, for when the next thing painted is far from the last. */
void meiro_sprite_split (cairo_t *cr);

/* Clips to an axis-aligned box, on whole pixels. Sprites support no other clip. */
void meiro_sprite_clip (cairo_t *cr, double x, double y, double width, double height);

/* An axis-aligned box of one colour, on whole pixels. It needs no image. */
void meiro_sprite_box (cairo_t *cr, double x, double y, double width, double height, guint32 colour,
                       double alpha);

/* The same, over all that is in view. */
void meiro_sprite_tint (cairo_t *cr, guint32 colour, double alpha);

/* Shows an image from meiro_image_new() unscaled, with its corner at a device pixel. */
void meiro_sprite_image (cairo_t *cr, cairo_surface_t *image, MeiroPoint corner);

/* These are meiro_draw_text() and meiro_draw_glow() as sprites. The alpha is quantised. */
void meiro_sprite_text (cairo_t *cr, const char *text, MeiroVector place, double size, double anchor,
                        guint32 colour, double alpha);
void meiro_sprite_glow (cairo_t *cr, MeiroVector place, double radius, guint32 colour, double alpha);

/* Rounds to a multiple of 1 / n_steps, so that a sprite has few variants to cache. */
double meiro_sprite_quantise (double value, int n_steps);
