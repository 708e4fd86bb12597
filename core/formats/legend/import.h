/* From a chart and a legend to a level. */
#pragma once

#include "core/formats/legend/legend.h"
#include "core/formats/legend/source-grid.h"

/* `legend` and `notes` may be NULL. When a key has no cell it fails with MEIRO_ERROR_FOREIGN. */
MeiroLevel *meiro_import (const MeiroSourceGrid *grid, const MeiroLegend *legend, gboolean as_lines,
                          char **notes, GError **error);

/* What the legend itself says of a key: a cell, MEIRO_SKIP or MEIRO_UNKNOWN. */
int meiro_import_look_up (const MeiroSourceGrid *grid, const MeiroLegend *legend, const MeiroKey *key);

/* Lines that list what the chart holds, and the options that would accept our guess. */
char *meiro_import_advise (const MeiroSourceGrid *grid, gboolean as_lines);
