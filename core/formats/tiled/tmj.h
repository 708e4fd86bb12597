/* Tiled's JSON maps. */
#pragma once

#include "core/formats/export.h"
#include "core/formats/legend/chart.h"

gboolean meiro_tmj_recognise (GBytes *bytes);
MeiroChart *meiro_tmj_chart (const MeiroSource *source, GError **error);
gboolean meiro_tmj_export (MeiroExport *export, GError **error);
