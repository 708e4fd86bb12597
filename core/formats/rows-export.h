/* Writes a level's cells alone, for a spreadsheet or for pasting into source code. Each cell is the key that
 * the export's legend has for it, or else that the level came with, or else the number of its kind. */
#pragma once

#include "core/formats/export.h"

gboolean meiro_csv_export (MeiroExport *export, GError **error);
gboolean meiro_array_export (MeiroExport *export, GError **error);
gboolean meiro_c_array_export (MeiroExport *export, GError **error);
