/* A level in any text: rows of characters, a table, or an array in source code or JSON. */
#pragma once

#include "core/formats/export.h"
#include "core/formats/legend/source-grid.h"

/* Reads rows of our own characters. For any other grid it fails with MEIRO_ERROR_FOREIGN. */
MeiroLevel *meiro_ascii_read (const MeiroSource *source, GError **error);
MeiroSourceGrid *meiro_ascii_read_grid (const MeiroSource *source, GError **error);
gboolean meiro_ascii_export (MeiroExport *export, GError **error);
