/* The one table of level formats. */
#pragma once

#include "core/base/json.h"
#include "core/formats/export.h"
#include "core/formats/legend/import.h"
#include "core/formats/legend/source-grid.h"

#include <cairo.h>

typedef struct
{
  const char *label;                   /* Untranslated. */
  const char *extension;               /* NULL when its files have none. */
  const char *const *other_extensions; /* Ends in NULL. May be NULL. */
  /* Detects the format from the contents. May be NULL. */
  gboolean (*recognise) (GBytes *bytes);

  /* These read a level, or a set of levels, without a legend. */
  MeiroLevel *(*read) (const MeiroSource *source, GError **error);
  GPtrArray *(*read_set) (const MeiroSource *source, GError **error);
  /* Reads a map that may need a legend. */
  MeiroSourceGrid *(*read_grid) (const MeiroSource *source, GError **error);

  /* Saves a level with nothing lost. NULL for another program's format. `style` may be NULL. */
  GBytes *(*write) (const MeiroLevel *level, const MeiroFileStyle *style);
  /* Writes it for another program. May be NULL. */
  gboolean (*export) (MeiroExport *export, GError **error);
  /* For a format that exports with a legend: our own key for a cell, as an example. */
  char *(*usual_key) (const MeiroLevelType *type, MeiroCell cell);
  gboolean
      is_only_for_levels; /* A file with its extension is meant as a level, unlike a picture or a text. */
  gboolean returns_keys;  /* With no legend, it writes the keys that the level came with. */
  const char *name;       /* For a format whose extension is another's, and so does not tell it. */
} MeiroFormat;

/* Something that other programs' files often lack. */
typedef struct
{
  const char *code; /* Of the finding whose fix makes up for it. */
  const char *note; /* Says that it has. Untranslated. */
} MeiroOmission;

/* What a game adds to reading and writing. Any member but the first may be NULL. */
struct MeiroGameFormats
{
  /* A picture of a tile for each kind of cell, side by side. */
  cairo_surface_t *(*draw_tiles) (const MeiroLevelType *type, int side);
  const MeiroFormat *own; /* Formats that hold only its levels. Ends in a row without a label. */
  const char *wall;       /* The name of the cell that a legend must get right. */
  /* For each kind of cell, the one to write when a legend has no key for it, or NULL. */
  const char *const *stand_ins;
  /* Prepares a level for a legend that has only these keys, one for each kind of cell or NULL. */
  void (*adapt_export) (MeiroExport *export, const char *const *keys);
  const MeiroLegendGuesser *guesser;
  const MeiroOmission *omissions; /* In the order to make up for them. Ends in a row without a code. */
  /* Adds its own members to a level's plain JSON. */
  void (*add_to_data) (const MeiroLevel *level, JsonBuilder *json);
};

/* The general formats and every game's own. Ends in a row without a label. The first is the default. */
const MeiroFormat *meiro_formats (void);

/* By its extension, or NULL. */
const MeiroFormat *meiro_format_of_name (const char *path);

/* By its name or its extension without the dot, among those that can be written. */
const MeiroFormat *meiro_format_named (const char *name, GError **error);
const char *meiro_format_get_name (const MeiroFormat *format);

/* The format that writes a level back as the source has it. NULL if there is none. `grid` may be NULL. */
const MeiroFormat *meiro_format_for_returning (const MeiroFormat *format, const MeiroSourceGrid *grid);

/* By its contents where they tell, and else by its name. */
const MeiroFormat *meiro_format_of_source (const MeiroSource *source);

/* Its files are read whole, and written, by native/pack-text.h. */
const MeiroFormat *meiro_format_of_packs (void);

/* The format that a path's extension asks to be written. */
const MeiroFormat *meiro_format_for_saving (const char *path, GError **error);

/* The same, with the formats of other programs too. */
const MeiroFormat *meiro_format_for_exporting (const char *path, GError **error);

/* At least one level. Errors name the source, and MEIRO_ERROR_FOREIGN says which legend it may need. */
GPtrArray *meiro_formats_read (const MeiroSource *source, GError **error);

/* The format for a new level: text, if a paint program could change play by dropping the settings. */
const MeiroFormat *meiro_format_suggest (const MeiroLevel *level);

/* Returns what was written. `style` may be NULL. */
GBytes *meiro_formats_save (const MeiroLevel *level, const MeiroFormat *format, const MeiroFileStyle *style,
                            const char *path, GError **error);

/* The grid of a source that failed with MEIRO_ERROR_FOREIGN. NULL if it is our format with a mistake. */
MeiroSourceGrid *meiro_formats_read_grid (const MeiroSource *source);

/* Makes the bytes, which meiro_export_save() writes. `legend` may be NULL. */
gboolean meiro_formats_export (MeiroExport *export, const MeiroLevel *level, const MeiroFormat *format,
                               const MeiroLegend *legend, GError **error);
