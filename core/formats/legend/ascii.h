/* A maze in any characters, side by side or with a separator between them. */
#pragma once

#include "core/formats/export.h"
#include "core/formats/legend/source-grid.h"

/* Reads a maze that uses our own characters. */
MeiroLevel *meiro_ascii_read (const MeiroSource *source, GError **error);
MeiroSourceGrid *meiro_ascii_read_grid (const MeiroSource *source, GError **error);
gboolean meiro_ascii_export (MeiroExport *export, GError **error);
