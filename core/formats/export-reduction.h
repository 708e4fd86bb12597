/* Cuts an export's level down to what another program has, and notes each loss. */
#pragma once

#include "core/formats/export.h"

/* That so many cells of one kind are written as another. */
void meiro_export_note_change (MeiroExport *export, MeiroCell from, MeiroCell to, guint count);

/* The same, for every cell that differs from those of a level of the same size. */
void meiro_export_note_changes (MeiroExport *export, const MeiroLevel *before);

/* For a format that has no place for them. */
void meiro_export_drop_settings (MeiroExport *export);

/* Takes the ghosts' numbers out of the settings, as a grid. One whose ghost has gone is a loss. */
MeiroLevel *meiro_export_take_ghost_numbers (MeiroExport *export);

/* Gives each cell that the legend lacks the nearest one that it has. `keys` gets the
 * key of each cell that is left, with `rest_key` for the legend's "*". */
gboolean meiro_export_reduce (MeiroExport *export, const MeiroLegend *legend, const char *rest_key,
                              const char **keys, GError **error);

/* Two cells with one key would come back as the same. Reducing does this too. */
void meiro_export_note_shared_keys (MeiroExport *export, const char *const *keys);

/* Drops the settings and reduces, for a format with characters of its own, which are given as a legend's
 * text. */
gboolean meiro_export_reduce_to (MeiroExport *export, const char *legend_text, char *characters,
                                 GError **error);

/* Turns all but the first `most` cells of a kind into floor. */
void meiro_export_keep_at_most (MeiroExport *export, const char *cell, guint most);
