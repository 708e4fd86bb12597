/* Tiled's XML maps. */
#pragma once

#include "core/formats/export.h"
#include "core/formats/legend/source-grid.h"

gboolean meiro_tmx_recognise (GBytes *bytes);
MeiroSourceGrid *meiro_tmx_read_grid (const MeiroSource *source, GError **error);
gboolean meiro_tmx_export (MeiroExport *export, GError **error);
