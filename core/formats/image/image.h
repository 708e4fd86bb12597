/* A pixel map in any colours, as a PNG or whatever else gdk-pixbuf loads. */
#pragma once

#include "core/formats/export.h"
#include "core/formats/legend/chart.h"

gboolean meiro_image_recognise (GBytes *bytes);
MeiroChart *meiro_image_chart (const MeiroSource *source, GError **error);
gboolean meiro_image_export (MeiroExport *export, GError **error);
