/* The numbers of a layer or a chunk, in any of Tiled's encodings and compressions. */
#pragma once

#include "core/formats/tiled/tree.h"
#include "core/level/level.h"

/* Adds the level's cells as tile numbers from 1, with commas between, and a line for each row. */
void meiro_tile_data_write (GString *text, const MeiroLevel *level);

/* Exactly `count` values, with their flip bits. `holder` is the layer itself, or one of its chunks. */
guint32 *meiro_tile_data_read (JsonObject *layer, JsonObject *holder, gsize count, GError **error);
