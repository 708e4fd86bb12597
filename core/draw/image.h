/* An ARGB32 image whose pixels can be shared without a copy, and may then outlive it. */
#pragma once

#include "core/draw/draw.h"

/* The image starts transparent. */
cairo_surface_t *meiro_image_new (MeiroPoint size);

/* Only for an image from meiro_image_new(). Do not paint on it after sharing its bytes. */
GBytes *meiro_image_get_bytes (cairo_surface_t *image);

MeiroPoint meiro_image_get_size (cairo_surface_t *image);
