/* An ARGB32 image whose pixels can be handed on without a copy, and may then outlive it. */
#pragma once

#include "core/draw/draw.h"

/* It is clear. */
cairo_surface_t *meiro_image_new (MeiroPoint size);

/* Only of an image that was made here. Whoever has handed them on must not paint on it again. */
GBytes *meiro_image_get_bytes (cairo_surface_t *image);

MeiroPoint meiro_image_get_size (cairo_surface_t *image);
