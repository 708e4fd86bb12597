/* A Tiled map's layers, groups, chunks and objects, laid out as a source grid. */
#pragma once

#include "core/formats/legend/source-grid.h"
#include "core/formats/tiled/tree.h"

/* The properties in which a map of ours keeps its settings. */
#define MEIRO_TILED_TITLE "title"
#define MEIRO_TILED_SETTINGS "meiro"

MeiroSourceGrid *meiro_tiled_read_grid (const MeiroSource *source,
                                        JsonObject *(*parse) (GBytes *bytes, GError **error), GError **error);
