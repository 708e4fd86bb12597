/* The legends that the person has given, for the next file with the same keys or the next export. */
#pragma once

#include "core/formats/formats.h"

#include <gio/gio.h>

void meiro_legend_remember (GSettings *preferences, const MeiroLegend *legend, gboolean as_lines);

/* The latest with just the chart's keys; or else with more, if it agrees with our guess about walls and
 * lines. NULL when there is none. `as_lines` comes in as the guess has it. */
MeiroLegend *meiro_legend_recall (GSettings *preferences, const MeiroSourceGrid *grid,
                                  const MeiroLegend *guess, gboolean *as_lines);

/* The key that each cell was last exported with in a format. It may be empty, and is NULL before the first.
 */
void meiro_export_keys_remember (GSettings *preferences, const MeiroFormat *format,
                                 const MeiroLevelType *type, const char *const *keys);
char *meiro_export_key_recall (GSettings *preferences, const MeiroFormat *format, const MeiroLevelType *type,
                               int cell);
