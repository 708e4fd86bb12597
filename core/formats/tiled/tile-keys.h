/* Adds a key to a source grid for each tile and each kind of object, named as in the tilesets. */
#pragma once

#include "core/formats/tiled/library.h"

typedef struct MeiroTileKeys MeiroTileKeys;

/* Both are borrowed. */
MeiroTileKeys *meiro_tile_keys_new (MeiroSourceGrid *grid, MeiroLibrary *library);
void meiro_tile_keys_free (MeiroTileKeys *keys);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroTileKeys, meiro_tile_keys_free)

/* Each returns the index of a key, or -1 for an error. `value` may have flip bits. */
int meiro_tile_keys_for_tile (MeiroTileKeys *keys, guint32 value, const char *layer_name, GError **error);
int meiro_tile_keys_for_object (MeiroTileKeys *keys, JsonObject *object, const char *layer_name,
                                GError **error);
