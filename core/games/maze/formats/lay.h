/* The layouts of UC Berkeley's Pac-Man projects. */
#pragma once

#include "core/formats/export.h"
#include "core/formats/legend/chart.h"

MeiroChart *meiro_lay_chart (const MeiroSource *source, GError **error);
gboolean meiro_lay_export (MeiroExport *export, GError **error);
