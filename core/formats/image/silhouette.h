/* Turning the solid part of an image into a shape's outline. */
#pragma once

#include "core/level/shape.h"

typedef struct
{
  int side;
  const guint8 *solid; /* A byte for each pixel of a square. None on its border is set. */
  int pixels_per_unit;
} MeiroSilhouette;

/* The shape's centre is its centre of mass, so that it spins evenly. Specks are left out, so it may have no
 * loops. */
MeiroShape *meiro_silhouette_trace (const MeiroSilhouette *silhouette, GError **error);
