/* Tiled's JSON maps. */
#pragma once

#include "core/formats/export.h"
#include "core/formats/legend/source-grid.h"

gboolean meiro_tmj_recognise (GBytes *bytes);
MeiroSourceGrid *meiro_tmj_read_grid (const MeiroSource *source, GError **error);
gboolean meiro_tmj_export (MeiroExport *export, GError **error);
