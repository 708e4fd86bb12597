/* Our guess at a chart's legend. */
#pragma once

#include "core/formats/legend/legend.h"
#include "core/formats/legend/source-grid.h"

/* It has an entry for each of the chart's leaders, in their order. */
MeiroLegend *meiro_guess (const MeiroSourceGrid *grid, gboolean as_lines);

/* Whether it is an image of thin lines on a background. */
gboolean meiro_guess_is_line_map (const MeiroSourceGrid *grid);
