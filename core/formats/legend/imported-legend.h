/* The legend that a level came with, which it carries so that an export gives the same keys back:
 *
 *   [Imported]
 *   legend=1=wall,0=dot,5=ghost,6=ghost
 *   key-4=12,9
 *
 * A cell is written as the first key for its kind. `key-N` lists the cells that had the Nth key instead. */
#pragma once

#include "core/formats/legend/legend.h"

/* A layer whose cell is that N, or 0. */
const MeiroLayer *meiro_imported_keys_layer (void);

/* `numbers` is a grid of that layer, and may be NULL. */
void meiro_imported_legend_store (MeiroLevel *level, const MeiroLegend *legend, const MeiroLevel *numbers);

/* NULL if the level has none. */
MeiroLegend *meiro_imported_legend_read (const MeiroLevel *level);

void meiro_imported_legend_remove (MeiroLevel *level);

/* Whether the legend's keys are all colours. */
gboolean meiro_legend_is_of_colours (const MeiroLegend *legend);

/* For each cell of `reduced`, the key to write: its own from `original`, if it is of the same kind still and
 * `keys` has the imported key for that kind, or else the one in `keys`. */
GPtrArray *meiro_imported_legend_list_keys (const MeiroLevel *original, const MeiroLevel *reduced,
                                            const char *const *keys);
