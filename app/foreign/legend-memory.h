/* The legends that the person has given, for the next file with the same keys. */
#pragma once

#include "core/formats/legend/chart.h"

#include <gio/gio.h>

void meiro_legend_remember (GSettings *preferences, const MeiroLegend *legend, gboolean as_lines);

/* The latest that names every key of the chart, or NULL. */
MeiroLegend *meiro_legend_recall (GSettings *preferences, const MeiroChart *chart, gboolean *as_lines);
