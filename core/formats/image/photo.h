/* An image in all its colours, to be traced or drawn over. */
#pragma once

#include "core/base/geometry.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Where a grid of cells lies on a photo, in its pixels. */
typedef struct
{
  double x, y, width, height;
  int columns, rows;
} MeiroPlacement;

/* It is RGB with no alpha, stands upright, and is scaled down if it is very large. */
GdkPixbuf *meiro_photo_load (GBytes *bytes, GError **error);

/* Square cells over as much of the photo as they can cover, in its middle. */
MeiroPlacement meiro_photo_fit (const GdkPixbuf *photo, MeiroPoint n_cells);

/* The pixels of a photo, for loops that cannot afford a call for each. */
typedef struct
{
  const guint8 *data;
  int width, height;
  gsize stride;
} MeiroPixels;

static inline MeiroPixels
meiro_photo_get_pixels (const GdkPixbuf *photo)
{
  return (MeiroPixels){ gdk_pixbuf_read_pixels (photo), gdk_pixbuf_get_width (photo),
                        gdk_pixbuf_get_height (photo), gdk_pixbuf_get_rowstride (photo) };
}

/* 0xRRGGBB. */
static inline guint32
meiro_pixels_get (const MeiroPixels *pixels, int x, int y)
{
  const guint8 *pixel = pixels->data + y * pixels->stride + 3 * (gsize) x;

  return (guint32) pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}
