/* A pixel map in any colours or a picture of a level, as a PNG or whatever else gdk-pixbuf loads. */
#pragma once

#include "core/formats/export.h"
#include "core/formats/legend/source-grid.h"

gboolean meiro_image_recognise (GBytes *bytes);
MeiroSourceGrid *meiro_image_read_grid (const MeiroSource *source, GError **error);
gboolean meiro_image_export (MeiroExport *export, GError **error);
