#pragma once

#include <cairo.h>
#include <glib.h>
#include <png.h>

/* A writer that adds to `file`, and its `info`. It never jumps, so it needs no setjmp(). */
png_structp meiro_png_writer_new (GByteArray *file, png_infop *info);

/* Adds a PNG of an RGB24 image to `file`. */
void meiro_png_encode (cairo_surface_t *image, GByteArray *file);
