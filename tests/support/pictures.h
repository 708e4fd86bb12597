#pragma once

#include <cairo.h>

/* In any one channel of any pixel, from 0 to 255. The images have one size. */
int test_largest_difference (cairo_surface_t *a, cairo_surface_t *b);
