/* Where a level lies in a widget. The editor and the play view share one. */
#pragma once

#include "core/draw/ink.h"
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
  double scale;       /* Pixels to a cell's height. */
  MeiroVector origin; /* The pixel at the level's top left corner. */
  double cell_width;  /* As a multiple of its height. */
} MeiroViewport;

/* The whole level, in the middle of a widget. */
static inline MeiroViewport
meiro_viewport_fit (const MeiroLevel *level, MeiroPoint size)
{
  double scale = fmin ((size.x - 2.0 * MEIRO_VIEWPORT_SIDE) / meiro_level_breadth (level),
                       (size.y - 2.0 * MEIRO_VIEWPORT_BAR) / level->height);

  /* The arrows of a wrap reach most of a cell beyond each side. */
  scale = fmin (scale, size.x / (meiro_level_breadth (level) + 1.5));
  /* Whole pixels keep every cell alike, where there are enough to spare. */
  scale = scale >= MEIRO_SMALLEST_PLAYING_SCALE
              ? fmin (floor (scale), (level->type->fills_window ? 4 : 1) * MEIRO_LARGEST_FITTED_SCALE)
              : fmax (scale, 0.25);
  return (MeiroViewport){ scale,
                          { round ((size.x - meiro_level_breadth (level) * scale) / 2),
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

/* The other way round. */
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

/* Makes cairo's unit a cell's height. The origin is rounded, so that cached pictures land on whole pixels. */
static inline void
meiro_viewport_apply (const MeiroViewport *viewport, cairo_t *cr)
{
  cairo_translate (cr, round (viewport->origin.x), round (viewport->origin.y));
  cairo_scale (cr, viewport->scale, viewport->scale);
}
