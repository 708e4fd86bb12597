/* Which cells a Tiled object lies on. */
#pragma once

#include "core/base/geometry.h"
#include "core/formats/tiled/tree.h"

/* A rectangle, in the map's pixels. */
typedef struct
{
  double x, y; /* Its middle. */
  double width, height;
  double sine, cosine; /* Of its rotation. */
  double tile_width, tile_height;
  gboolean is_figure; /* It stands for the one cell at its middle. */
} MeiroOutline;

/* `tileset` is that of the object's tile, or NULL. */
MeiroOutline meiro_outline_of (JsonObject *object, JsonObject *tileset, double tile_width,
                               double tile_height);

/* At least one cell. They are all covered, unless it is slanted. */
MeiroRect meiro_outline_get_bounds (const MeiroOutline *outline);
gboolean meiro_outline_is_slanted (const MeiroOutline *outline);
gboolean meiro_outline_covers (const MeiroOutline *outline, MeiroPoint cell);

/* Rounds down, to a number that sums of cells cannot overflow from. */
int meiro_outline_whole (double number);
