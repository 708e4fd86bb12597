/* Turning the solid part of an image into a shape's outline. */
#pragma once

#include "core/level/shape.h"

typedef struct
{
  int side;
  const guint8 *solid; /* A byte for each pixel of a square. None on its border is set. */
  int pixels_per_unit;
} MeiroSilhouette;

/* The shape is centred on its centre of mass, to spin evenly. Specks are dropped, so it may have no loops. */
MeiroShape *meiro_silhouette_trace (const MeiroSilhouette *silhouette, GError **error);
