/* Writes an animated GIF that loops. Each frame holds only the pixels that have changed, in colours of its
 * own. */
#pragma once

#include "core/base/geometry.h"

#include <cairo.h>

typedef struct MeiroGifEncoder MeiroGifEncoder;

MeiroGifEncoder *meiro_gif_encoder_new (MeiroPoint size);

/* The image is opaque, and of the encoder's size. */
void meiro_gif_encoder_add (MeiroGifEncoder *encoder, cairo_surface_t *image, int centiseconds);

/* Frees the encoder. */
GBytes *meiro_gif_encoder_finish (MeiroGifEncoder *encoder);
