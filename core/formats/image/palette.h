/* Chooses a few colours to stand for many, by halving the worst group of pixels again and again. */
#pragma once

#include <glib.h>

typedef struct
{
  guint32 colour; /* 0xRRGGBB. */
  guint32 place;  /* For the caller, since the pixels are reordered. */
  guint8 index;   /* In the palette. */
} MeiroPixel;

/* Sets each pixel's index, and returns how many colours it used. It stops short of `max_colours` once every
 * pixel is within about `tolerance` of its colour in each channel. */
int meiro_palette_choose (MeiroPixel *pixels, guint n_pixels, guint32 *palette, int max_colours,
                          int tolerance);
