/* The legend that a level came with, which it carries so that an export gives the same keys back:
 *
 *   [Imported]
 *   legend=1=wall,0=dot,5=ghost,6=ghost
 *   quoted=false
 *   key-4=12,9
 *
 * A cell is written as the first key for its kind. `key-N` lists the cells that had the Nth key instead. */
#pragma once

#include "core/formats/legend/legend.h"
#include "core/formats/legend/source-grid.h"

/* A layer whose cell is that N, or 0. */
const MeiroLayer *meiro_imported_keys_layer (void);

/* `numbers` is a grid of that layer, and may be NULL. */
void meiro_imported_legend_store (MeiroLevel *level, const MeiroLegend *legend, MeiroQuoting quoting,
                                  const MeiroLevel *numbers);

/* Keeps the key of each cell that differs from `before`, for when its new kind has none. */
void meiro_imported_legend_keep_keys (MeiroLevel *level, const MeiroLevel *before);

MeiroQuoting meiro_imported_legend_get_quoting (const MeiroLevel *level);

/* NULL if the level has none. */
MeiroLegend *meiro_imported_legend_read (const MeiroLevel *level);

void meiro_imported_legend_remove (MeiroLevel *level);

/* Whether the legend's keys are all colours. */
gboolean meiro_legend_is_of_colours (const MeiroLegend *legend);

/* For each cell of `reduced`, the key to write. That is its own from `original`, if `keys` has the imported
 * key for its kind, and it is of the same kind still or of one that has no key. Otherwise it is the one in
 * `keys`. */
GPtrArray *meiro_imported_legend_list_keys (const MeiroLevel *original, const MeiroLevel *reduced,
                                            const char *const *keys);
