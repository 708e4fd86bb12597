/* A small picture of a level that is too large for its widget, with the actors and the part in view. */
#pragma once

#include "core/draw/board-cache.h"

typedef struct
{
  cairo_surface_t *image;
  double scale;  /* Image pixels per cell. */
  int food_left; /* When the image was drawn. */
  guint serial;  /* Incremented for each new image. */
} MeiroMinimap;

/* In the widget's pixels. It paints nothing when all of the board is in view. */
void meiro_minimap_paint (MeiroMinimap *minimap, cairo_t *cr, const MeiroLevel *board,
                          const MeiroScene *scene, const MeiroFraming *framing);

/* Call it when the level changes. */
void meiro_minimap_clear (MeiroMinimap *minimap);
