/* Cuts a maze down to what another program's format has. */
#pragma once

#include "core/formats/export-reduction.h"

/* For MeiroGameFormats. */
void maze_export_adapt (MeiroExport *export, const char *const *keys);
/* Takes the ghosts' numbers out of the settings, as a grid. One whose ghost has gone is a loss. */
MeiroLevel *maze_export_take_ghost_numbers (MeiroExport *export);
/* For a format with characters of its own, which are given as a legend's text. It drops the settings. */
gboolean maze_export_reduce_to (MeiroExport *export, const char *legend_text, char *characters,
                                GError **error);
