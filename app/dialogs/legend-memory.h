/* Remembers the user's legends, for the next import with the same keys or the next export. */
#pragma once

#include "core/formats/formats.h"

#include <gio/gio.h>

void meiro_legend_remember (GSettings *preferences, const MeiroLegend *legend, gboolean as_lines);

/* Returns the latest legend with exactly the grid's keys, or else one with more keys that agrees with `guess`
 * about walls and lines, or else NULL. `as_lines` holds the guess on entry, and is updated. */
MeiroLegend *meiro_legend_recall (GSettings *preferences, const MeiroSourceGrid *grid,
                                  const MeiroLegend *guess, gboolean *as_lines);

/* The key that each cell was last exported as, per format. It may be empty, and is NULL before any export. */
void meiro_export_keys_remember (GSettings *preferences, const MeiroFormat *format,
                                 const MeiroLevelType *type, const char *const *keys);
char *meiro_export_key_recall (GSettings *preferences, const MeiroFormat *format, const MeiroLevelType *type,
                               int cell);
