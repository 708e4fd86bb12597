/* A level as plain JSON, for a person's own program. Nothing is lost in reading it back. */
#pragma once

#include "core/formats/export.h"
#include "core/formats/source.h"

gboolean meiro_data_recognise (GBytes *bytes);
MeiroLevel *meiro_data_read (const MeiroSource *source, GError **error);
gboolean meiro_data_export (MeiroExport *export, GError **error);
