/* Exports a level for another program, which may support fewer features. */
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
  gboolean keeps_starts; /* The keys are ours, or those the level came with, so two player cells may stay. */
} MeiroExport;

void meiro_export_clear (MeiroExport *export);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MeiroExport, meiro_export_clear)

void meiro_export_note (MeiroExport *export, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Writes the file, and its companion beside it. If a sandbox allows only one file, that is noted as a loss
 * and `companion` stays set. */
gboolean meiro_export_save (MeiroExport *export, const char *path, GError **error);

/* Clears `companion`. A file that is already there is kept, since the user may have repainted it. */
gboolean meiro_export_save_companion (MeiroExport *export, const char *path, GError **error);
