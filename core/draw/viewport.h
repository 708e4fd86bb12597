/* Where a level lies in a widget. The editor and the play view share one. */
#pragma once

#include "core/draw/ink.h"

#include <math.h>

typedef struct
{
  double scale;       /* Pixels to a cell. */
  MeiroVector origin; /* The pixel at the level's top left corner. */
} MeiroViewport;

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
