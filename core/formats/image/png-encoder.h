/* Writes PNG files into memory. */
#pragma once

#include <cairo.h>
#include <glib.h>
#include <png.h>

/* Creates a writer that appends to `file`, and its `info`. It never calls longjmp(). */
png_structp meiro_png_writer_new (GByteArray *file, png_infop *info);

/* Adds a PNG of an RGB24 image to `file`, marked as a picture so that it is not taken for a level. */
void meiro_png_encode (cairo_surface_t *image, GByteArray *file);

/* Whether a file has that mark. */
gboolean meiro_png_is_picture (GBytes *file);
