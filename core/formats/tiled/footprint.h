/* Which cells a Tiled object lies on. */
#pragma once

#include "core/base/geometry.h"
#include "core/formats/tiled/tree.h"

/* A rectangle, or the ellipse in one, in the map's pixels. */
typedef struct
{
  double x, y; /* Its middle. */
  double width, height;
  double sine, cosine; /* Of its rotation. */
  double tile_width, tile_height;
  gboolean is_ellipse;
  gboolean is_figure; /* It stands for the one cell at its middle. */
} MeiroFootprint;

/* `tileset` is that of the object's tile, or NULL. */
MeiroFootprint meiro_footprint_of (JsonObject *object, JsonObject *tileset, double tile_width,
                                   double tile_height);

/* At least one cell. They are all covered if it fills its bounds. */
MeiroRect meiro_footprint_get_bounds (const MeiroFootprint *footprint);
gboolean meiro_footprint_fills_bounds (const MeiroFootprint *footprint);
gboolean meiro_footprint_covers (const MeiroFootprint *footprint, MeiroPoint cell);

/* Rounds down, to a number that sums of cells cannot overflow from. */
int meiro_footprint_whole (double number);
