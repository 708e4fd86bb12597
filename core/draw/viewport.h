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
  double scale;       /* Pixels to a cell. */
  MeiroVector origin; /* The pixel at the level's top left corner. */
} MeiroViewport;

/* The whole level, in the middle of a widget. */
static inline MeiroViewport
meiro_viewport_fit (const MeiroLevel *level, MeiroPoint size)
{
  double scale = fmin ((size.x - 2.0 * MEIRO_VIEWPORT_SIDE) / level->width,
                       (size.y - 2.0 * MEIRO_VIEWPORT_BAR) / level->height);

  /* The arrows of a wrap reach most of a cell beyond each side. */
  scale = fmin (scale, size.x / (level->width + 1.5));
  /* Whole pixels keep every cell alike, where there are enough to spare. */
  scale = scale >= MEIRO_SMALLEST_PLAYING_SCALE ? fmin (floor (scale), MEIRO_LARGEST_FITTED_SCALE)
                                                : fmax (scale, 0.25);
  return (MeiroViewport){
    scale, { round ((size.x - level->width * scale) / 2), round ((size.y - level->height * scale) / 2) }
  };
}

static inline MeiroPoint
meiro_viewport_cell_at (const MeiroViewport *viewport, double x, double y)
{
  return (MeiroPoint){ (int) floor ((x - viewport->origin.x) / viewport->scale),
                       (int) floor ((y - viewport->origin.y) / viewport->scale) };
}

/* Makes cairo's unit a cell. The origin is rounded, so that cached pictures land on whole pixels. */
static inline void
meiro_viewport_apply (const MeiroViewport *viewport, cairo_t *cr)
{
  cairo_translate (cr, round (viewport->origin.x), round (viewport->origin.y));
  cairo_scale (cr, viewport->scale, viewport->scale);
}
