/* Tiled's XML maps. */
#pragma once

#include "core/formats/export.h"
#include "core/formats/legend/chart.h"

gboolean meiro_tmx_recognise (GBytes *bytes);
MeiroChart *meiro_tmx_chart (const MeiroSource *source, GError **error);
gboolean meiro_tmx_export (MeiroExport *export, GError **error);
