/* Reduces an export's level to what another program supports, and notes each loss. */
#pragma once

#include "core/formats/export.h"

/* Notes that `count` cells of one kind are written as another. */
void meiro_export_note_change (MeiroExport *export, MeiroCell from, MeiroCell to, guint count);

/* The same, for every cell that differs from those of a level of the same size. */
void meiro_export_note_changes (MeiroExport *export, const MeiroLevel *before);

void meiro_export_note_dropped (MeiroExport *export, const char *things, guint count);
/* Reports the level's settings as lost, for a format that cannot hold them. */
void meiro_export_drop_settings (MeiroExport *export);

/* Replaces each cell that the legend lacks with the nearest one that it has. `keys` gets the key of each
 * remaining cell, with `rest_key` for the legend's "*". */
gboolean meiro_export_reduce (MeiroExport *export, const MeiroLegend *legend, const char *rest_key,
                              const char **keys, GError **error);

/* Notes cells that share a key, and so would be read back as one. meiro_export_reduce() also does this. */
void meiro_export_note_shared_keys (MeiroExport *export, const char *const *keys);

/* The nearest cell that has a key, or MEIRO_NO_CELL. */
int meiro_export_find_stand_in (const MeiroLevelType *type, int cell, const char *const *keys);
/* Keeps one of two adjacent player cells, since only Meiro reads them as one start between the two. */
void meiro_export_merge_player_cells (MeiroExport *export, const char *const *keys);

/* Turns all but the first `most` cells of a kind into floor. */
void meiro_export_keep_at_most (MeiroExport *export, MeiroCell kind, guint most);
