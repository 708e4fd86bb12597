/* Writing a level for another program, which may have less than we do. */
#pragma once

#include "core/formats/legend/legend.h"

typedef struct
{
  MeiroLevel *level;         /* A copy, which a format reduces to what it can hold. */
  const MeiroLegend *legend; /* NULL when none is given. */
  GBytes *bytes;
  GString *losses;      /* A line for each thing that was dropped or changed. */
  char *companion_name; /* A second file that belongs beside the first, or NULL. */
  GBytes *companion;
} MeiroExport;

void meiro_export_clear (MeiroExport *export);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MeiroExport, meiro_export_clear)

void meiro_export_note (MeiroExport *export, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Drops the settings, and gives each cell that the legend lacks the nearest one that it has. `keys` gets the
 * key of each cell that is left, with `rest_key` for the legend's "*". */
gboolean meiro_export_reduce (MeiroExport *export, const MeiroLegend *legend, const char *rest_key,
                              const char **keys, GError **error);

/* Two cells with one key would come back as the same. Reducing does this too. */
void meiro_export_note_shared_keys (MeiroExport *export, const char *const *keys);

/* Reduces for a format with characters of its own, which are given as a legend's text. */
gboolean meiro_export_reduce_to (MeiroExport *export, const char *legend_text, char *characters,
                                 GError **error);

/* Turns all but the first `most` cells of a kind into floor. */
void meiro_export_keep_at_most (MeiroExport *export, const char *cell, guint most);

/* Writes the file and its companion. */
gboolean meiro_export_save (const MeiroExport *export, const char *path, GError **error);
