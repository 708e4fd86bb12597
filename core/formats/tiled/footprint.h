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
  gboolean is_figure; /* It covers only the cell at its middle. */
} MeiroFootprint;

/* `tileset` is that of the object's tile, or NULL. */
MeiroFootprint meiro_footprint_of (JsonObject *object, JsonObject *tileset, double tile_width,
                                   double tile_height);

/* The bounds hold at least one cell. If the footprint fills its bounds, it covers them all. */
MeiroRect meiro_footprint_get_bounds (const MeiroFootprint *footprint);
gboolean meiro_footprint_fills_bounds (const MeiroFootprint *footprint);
gboolean meiro_footprint_covers (const MeiroFootprint *footprint, MeiroPoint cell);

/* Rounds down, and clamps so that sums of cell coordinates cannot overflow. */
int meiro_footprint_whole (double number);
