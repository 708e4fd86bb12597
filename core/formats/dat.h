/* The levels of pacman4console: 29 rows of 28 numbers, and then the level's own number. */
#pragma once

#include "core/formats/export.h"
#include "core/formats/legend/chart.h"

MeiroChart *meiro_dat_chart (const MeiroSource *source, GError **error);
gboolean meiro_dat_export (MeiroExport *export, GError **error);
