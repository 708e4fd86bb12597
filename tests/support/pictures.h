#pragma once

#include "core/draw/compositor.h"
#include "core/draw/painter.h"

/* In any one channel of any pixel, from 0 to 255. The images have one size. */
int test_largest_difference (cairo_surface_t *a, cairo_surface_t *b);

/* A context like that of a compositor's frame, but on a plain image. */
cairo_t *test_begin_picture (MeiroPoint size, double density);

/* Puts a frame's patches together, and counts the pixels that are further than `tolerance` from a picture's.
 */
int test_compare_frame (const GArray *patches, cairo_t *picture, int tolerance);

typedef struct
{
  const char *name;
  const char *game;
  int n_ticks;
  MeiroDebugFlags debug_flag;
} TestOverlay;

/* That part of the debug overlay must show, and leave the game alone. */
void test_check_overlay (gconstpointer data);
