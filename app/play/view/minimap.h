/* A small picture of a level that is too large for its widget, with the actors and the part in view. */
#pragma once

#include "core/draw/board-cache.h"

typedef struct
{
  cairo_surface_t *image;
  double scale;  /* Its pixels to a cell. */
  int food_left; /* As it shows. */
  guint serial;  /* Counts its images. */
} MeiroMinimap;

/* In the widget's pixels. It paints nothing when all of the board is in view. */
void meiro_minimap_paint (MeiroMinimap *minimap, cairo_t *cr, const MeiroLevel *board,
                          const MeiroScene *scene, const MeiroFraming *framing);

/* For when the level is another. */
void meiro_minimap_forget (MeiroMinimap *minimap);
