/* Reduces a maze to what another program's format can hold. */
#pragma once

#include "core/formats/export-reduction.h"

/* For MeiroGameFormats. */
void maze_export_adapt (MeiroExport *export, const char *const *keys);
/* Moves the ghosts' numbers from the settings into a new grid. Notes a loss for any whose ghost is gone. */
MeiroLevel *maze_export_take_ghost_numbers (MeiroExport *export);
/* For a format with fixed characters, which `legend_text` lists. Drops the settings. */
gboolean maze_export_reduce_to (MeiroExport *export, const char *legend_text, char *characters,
                                GError **error);
