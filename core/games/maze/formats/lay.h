/* The layouts of UC Berkeley's Pac-Man projects. */
#pragma once

#include "core/formats/export.h"
#include "core/formats/legend/source-grid.h"

MeiroSourceGrid *maze_lay_read_grid (const MeiroSource *source, GError **error);
gboolean maze_lay_export (MeiroExport *export, GError **error);
