/* Where a level lies in a widget. The editor and the play view share one. */
#pragma once

#include "core/draw/draw.h"
#include "core/level/level.h"

#include <math.h>

/* A fitted level leaves this many pixels above and below, where play shows the score and the lives. */
#define MEIRO_VIEWPORT_BAR 44
#define MEIRO_VIEWPORT_SIDE 24

#define MEIRO_LARGEST_FITTED_SCALE 56

/* A level that would be smaller than this in play scrolls instead. */
#define MEIRO_SMALLEST_PLAYING_SCALE 8

typedef struct
{
  double scale;       /* Pixels per cell height. */
  MeiroVector origin; /* The pixel at the level's top left corner. */
  double cell_width;  /* As a multiple of its height. */
} MeiroViewport;

/* A length in a widget, rounded down to whole device pixels. Cells of such a size all look alike. */
static inline double
meiro_whole_pixels (double length, double density)
{
  return floor (length * density) / density;
}

/* The whole level, in the middle of a widget. `density` is device pixels per widget pixel. */
static inline MeiroViewport
meiro_viewport_fit (const MeiroLevel *level, MeiroPoint size, double density)
{
  double scale = fmin ((size.x - 2.0 * MEIRO_VIEWPORT_SIDE) / meiro_level_display_width (level),
                       (size.y - 2.0 * MEIRO_VIEWPORT_BAR) / level->height);

  /* The arrows of a wrap reach most of a cell beyond each side. */
  scale = fmin (scale, size.x / (meiro_level_display_width (level) + 1.5));
  scale = scale >= MEIRO_SMALLEST_PLAYING_SCALE ? meiro_whole_pixels (
              fmin (scale, (level->type->fills_window ? 4 : 1) * MEIRO_LARGEST_FITTED_SCALE), density)
                                                : fmax (scale, 0.25);
  return (MeiroViewport){ scale,
                          { round ((size.x - meiro_level_display_width (level) * scale) / 2),
                            round ((size.y - level->height * scale) / 2) },
                          level->type->cell_width };
}

/* Where a pixel of the widget lies, in columns and rows and fractions of them. */
static inline MeiroVector
meiro_viewport_place_at (const MeiroViewport *viewport, double x, double y)
{
  return (MeiroVector){ (x - viewport->origin.x) / (viewport->scale * viewport->cell_width),
                        (y - viewport->origin.y) / viewport->scale };
}

/* The inverse of meiro_viewport_place_at(). */
static inline MeiroVector
meiro_viewport_pixel_at (const MeiroViewport *viewport, double column, double row)
{
  return (MeiroVector){ viewport->origin.x + column * viewport->scale * viewport->cell_width,
                        viewport->origin.y + row * viewport->scale };
}

static inline MeiroPoint
meiro_viewport_cell_at (const MeiroViewport *viewport, double x, double y)
{
  MeiroVector place = meiro_viewport_place_at (viewport, x, y);

  return (MeiroPoint){ (int) floor (place.x), (int) floor (place.y) };
}

/* Changes cairo's unit from a widget's pixel to a cell's height. The level begins on a whole device pixel. */
static inline void
meiro_viewport_apply (const MeiroViewport *viewport, cairo_t *cr)
{
  cairo_matrix_t view;

  cairo_get_matrix (cr, &view);

  /* Remove rounding error, so that a whole-number scale stays exact. */
  double scale = round (viewport->scale * view.xx * 4096) / 4096;

  cairo_set_matrix (cr, &(cairo_matrix_t){ scale, 0, 0, scale, round (view.x0 + viewport->origin.x * view.xx),
                                           round (view.y0 + viewport->origin.y * view.yy) });
}

/* A viewport and the size of its widget, in widget pixels. */
typedef struct
{
  MeiroViewport viewport;
  MeiroPoint size;
} MeiroFraming;
