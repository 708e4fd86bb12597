/* What TMX and TMJ exports share beside the cells: a tile for each kind of cell, and the settings. */
#pragma once

#include "core/formats/export.h"
#include "core/formats/properties.h"

#define MEIRO_TILE_PIXELS 16

typedef struct
{
  const char *types[G_MAXUINT8 + 1]; /* For each cell: its name, or the legend's. */
  GArray *properties;                /* Of MeiroProperty, each with its name in the map as its key. */
} MeiroTileset;

/* Also makes the tiles' picture the export's companion. */
gboolean meiro_tileset_init (MeiroTileset *tileset, MeiroExport *export, GError **error);
void meiro_tileset_clear (MeiroTileset *tileset);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MeiroTileset, meiro_tileset_clear)

/* What Tiled calls a property's kind. */
static inline const char *
meiro_tileset_name_kind (const MeiroProperty *property)
{
  return (const char *[]){ "string", "int", "bool" }[property->kind];
}
