/* The one table of level formats. */
#pragma once

#include "core/formats/export.h"
#include "core/formats/legend/source-grid.h"

typedef struct
{
  const char *label;                   /* Untranslated. */
  const char *extension;               /* NULL when its files have none. */
  const char *const *other_extensions; /* Ends in NULL. May be NULL. */
  /* For a file whose name does not tell. May be NULL. */
  gboolean (*recognise) (GBytes *bytes);

  /* These read a level or a set as it stands. */
  MeiroLevel *(*read) (const MeiroSource *source, GError **error);
  GPtrArray *(*read_set) (const MeiroSource *source, GError **error);
  /* This reads what may need a legend. */
  MeiroSourceGrid *(*grid) (const MeiroSource *source, GError **error);

  /* Saves a level with nothing lost. NULL for another program's format. `style` may be NULL. */
  GBytes *(*write) (const MeiroLevel *level, const MeiroFileStyle *style);
  /* Writes it for another program. May be NULL. */
  gboolean (*export) (MeiroExport *export, GError **error);
  /* Where an export takes a legend: our own key for a cell, as an example of one. */
  char *(*usual_key) (const MeiroCellKind *kind);
} MeiroFormat;

/* Ends in a row without a label. The first is the default. */
extern const MeiroFormat meiro_formats[];

/* By its extension, or NULL. */
const MeiroFormat *meiro_format_of_name (const char *path);

/* By its contents where they tell, and else by its name. */
const MeiroFormat *meiro_format_of_source (const MeiroSource *source);

/* The format that a path's extension asks to be written. */
const MeiroFormat *meiro_format_for_saving (const char *path, GError **error);

/* The same, with the formats of other programs too. */
const MeiroFormat *meiro_format_for_exporting (const char *path, GError **error);

/* At least one level. Errors name the source, and MEIRO_ERROR_FOREIGN says which legend it may need. */
GPtrArray *meiro_formats_read (const MeiroSource *source, GError **error);

/* The one for a level that has no file yet: text, if a paint program could alter play by dropping settings.
 */
const MeiroFormat *meiro_format_suggest (const MeiroLevel *level);

/* Returns what was written. `style` may be NULL. */
GBytes *meiro_formats_save (const MeiroLevel *level, const MeiroFormat *format, const MeiroFileStyle *style,
                            const char *path, GError **error);

/* What a source holds that was refused with MEIRO_ERROR_FOREIGN. NULL when it is ours with a slip in it. */
MeiroSourceGrid *meiro_formats_read_grid (const MeiroSource *source);

/* Makes the bytes, which meiro_export_save() writes. `legend` may be NULL. `types` is as for reading. */
gboolean meiro_formats_export (MeiroExport *export, const MeiroLevel *level, const MeiroFormat *format,
                               const MeiroLegend *legend, const MeiroLevelType *const *types, GError **error);
