/* A Tiled map's layers, groups, chunks and objects, laid out as a source grid. */
#pragma once

#include "core/formats/legend/source-grid.h"
#include "core/formats/tiled/tree.h"

/* A map of ours names its game in one property, and only then are the others its settings. Another has the
 * settings' text, per cent encoded, if those do not say it all. The first release wrote only that and the
 * title. */
#define MEIRO_TILED_GAME "meiro-game"
#define MEIRO_TILED_SETTINGS "meiro"
/* The size that it was written at, by which the layer follows a map that Tiled has resized. */
#define MEIRO_TILED_SIZE "meiro-size"

MeiroSourceGrid *meiro_tiled_read_grid (const MeiroSource *source,
                                        JsonObject *(*parse) (GBytes *bytes, GError **error), GError **error);
