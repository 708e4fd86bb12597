/* What a map's tiles and objects refer to: its tilesets and templates, each read once, when first needed. */
#pragma once

#include "core/formats/legend/source-grid.h"
#include "core/formats/tiled/tree.h"

#define MEIRO_WITHOUT_FLIPS 0x0FFFFFFF

typedef struct MeiroLibrary MeiroLibrary;

/* `path` is the map's. Read failures are noted in `grid`. Nothing is copied. */
MeiroLibrary *meiro_library_new (MeiroSourceGrid *grid, JsonObject *map, const char *path);
void meiro_library_free (MeiroLibrary *library);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroLibrary, meiro_library_free)

/* Each is NULL when the map says nothing of that number. */
JsonObject *meiro_library_find_tileset (MeiroLibrary *library, guint32 number);
JsonObject *meiro_library_find_tile (MeiroLibrary *library, guint32 number);

/* The object merged with its template. NULL if the template cannot be read. */
JsonObject *meiro_library_complete_object (MeiroLibrary *library, JsonObject *object);

/* The number of an object's tile, or 0. */
static inline guint32
meiro_object_get_tile (JsonObject *object)
{
  return (guint32) CLAMP (meiro_tree_number (object, "gid", 0), 0, G_MAXUINT32) & MEIRO_WITHOUT_FLIPS;
}
