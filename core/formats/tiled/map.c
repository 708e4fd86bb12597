#include "core/formats/tiled/map.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/io/file.h"
#include "core/formats/properties.h"
#include "core/formats/tiled/footprint.h"
#include "core/formats/tiled/tile-data.h"
#include "core/formats/tiled/tile-keys.h"
#include "core/level/setting.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_CELLS (MEIRO_MAX_UNPACKED / sizeof (guint32))

/* A layer's tiles, a chunk of them, or an object. An infinite map's extent is known only after the last. */
typedef struct
{
  guint layer;
  MeiroRect area;
  guint32 *keys; /* Row by row, or NULL when all are `key`. */
  int key;
} Patch;

typedef struct
{
  MeiroLibrary *library;
  MeiroTileKeys *keys;
  GArray *patches;
  guint n_layers;
  gboolean is_infinite;
  MeiroRect extent;
  double tile_width, tile_height;
  gsize n_cells;                     /* Of all the patches so far. */
  int n_polygons, n_texts, n_hidden; /* Counts of what is left out. */
} Map;

static void
clear_patch (gpointer patch)
{
  g_free (((Patch *) patch)->keys);
}

static gboolean
reserve (Map *map, gsize n_cells, GError **error)
{
  map->n_cells += n_cells;
  return map->n_cells <= MAX_CELLS
         || meiro_fail (error, MEIRO_ERROR_TOO_LARGE,
                        _ ("The layers would unpack to more than the limit of %d MiB."),
                        MEIRO_MAX_UNPACKED_MIB);
}

static gboolean
read_tiles (Map *map, JsonObject *layer, JsonObject *holder, MeiroPoint origin, GError **error)
{
  Patch patch = { map->n_layers,
                  { origin.x + meiro_footprint_whole (meiro_tree_number (holder, "x", 0)),
                    origin.y + meiro_footprint_whole (meiro_tree_number (holder, "y", 0)),
                    meiro_footprint_whole (meiro_tree_number (holder, "width", map->extent.width)),
                    meiro_footprint_whole (meiro_tree_number (holder, "height", map->extent.height)) } };
  const char *name = meiro_tree_text (layer, "name");
  gsize count = (gsize) patch.area.width * patch.area.height;

  if (meiro_rect_is_empty (patch.area) || MAX (patch.area.width, patch.area.height) > MEIRO_MAX_SIDE)
    return meiro_level_check_size (patch.area.width, patch.area.height, error);
  if (!reserve (map, count, error)
      || (patch.keys = meiro_tile_data_read (layer, holder, count, error)) == NULL)
    return FALSE;
  g_array_append_val (map->patches, patch);

  guint32 previous = 0;

  for (gsize i = 0; i < count; i++)
    {
      if (patch.keys[i] != previous
          && (patch.key = meiro_tile_keys_for_tile (map->keys, patch.keys[i], name, error)) < 0)
        return FALSE;
      previous = patch.keys[i];
      patch.keys[i] = patch.key;
      if (map->is_infinite && patch.key != 0)
        map->extent =
            meiro_rect_union (map->extent, (MeiroRect){ patch.area.x + (int) i % patch.area.width,
                                                        patch.area.y + (int) i / patch.area.width, 1, 1 });
    }
  return TRUE;
}

static guint32 *
fill_covered (const MeiroFootprint *footprint, MeiroRect area, MeiroPoint origin, guint32 key)
{
  guint32 *keys = g_new (guint32, (gsize) area.width * area.height);

  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      keys[y * area.width + x] =
          meiro_footprint_covers (footprint, (MeiroPoint){ area.x + x - origin.x, area.y + y - origin.y })
              ? key
              : 0;
  return keys;
}

static gboolean
read_object (Map *map, JsonObject *layer, JsonObject *raw_object, MeiroPoint origin, GError **error)
{
  g_autoptr (JsonObject) object = meiro_library_complete_object (map->library, raw_object);

  if (object == NULL)
    return TRUE;

  int *n_left_out =
      !meiro_tree_flag (object, "visible", TRUE) ? &map->n_hidden
      : json_object_has_member (object, "text")  ? &map->n_texts
      : json_object_has_member (object, "polygon") || json_object_has_member (object, "polyline")
          ? &map->n_polygons
          : NULL;

  if (n_left_out != NULL)
    {
      ++*n_left_out;
      return TRUE;
    }

  MeiroFootprint footprint =
      meiro_footprint_of (object, meiro_library_find_tileset (map->library, meiro_object_get_tile (object)),
                          map->tile_width, map->tile_height);
  Patch patch = { map->n_layers, meiro_footprint_get_bounds (&footprint),
                  .key = meiro_tile_keys_for_object (map->keys, object, meiro_tree_text (layer, "name"),
                                                     error) };

  patch.area.x += origin.x;
  patch.area.y += origin.y;
  if (map->is_infinite)
    map->extent = meiro_rect_union (map->extent, patch.area);
  patch.area = meiro_rect_intersect (patch.area, map->extent);
  if (patch.key < 0 || !reserve (map, (gsize) patch.area.width * patch.area.height, error))
    return FALSE;
  if (!meiro_footprint_fills_bounds (&footprint))
    patch.keys = fill_covered (&footprint, patch.area, origin, patch.key);
  g_array_append_val (map->patches, patch);
  return TRUE;
}

static gboolean
read_layer (Map *map, JsonObject *layer, MeiroPoint origin, GError **error)
{
  g_autoptr (GPtrArray) objects = meiro_tree_children (layer, "objects");
  g_autoptr (GPtrArray) chunks = meiro_tree_children (layer, "chunks");
  guint n_patches = map->patches->len;
  gboolean is_read = TRUE;

  if (g_str_equal (meiro_tree_text (layer, "type"), "tilelayer") && chunks->len == 0 && !map->is_infinite)
    g_ptr_array_add (chunks, layer);
  for (guint i = 0; is_read && i < chunks->len; i++)
    is_read = read_tiles (map, layer, chunks->pdata[i], origin, error);
  for (guint i = 0; is_read && i < objects->len; i++)
    is_read = read_object (map, layer, objects->pdata[i], origin, error);
  map->n_layers += map->patches->len > n_patches;

  g_autofree char *name = is_read ? NULL : meiro_string_excerpt (meiro_tree_text (layer, "name"));

  if (!is_read)
    g_prefix_error (error, _ ("Layer '%s': "), name);
  return is_read;
}

static gboolean
read_group (Map *map, JsonObject *group, MeiroPoint origin, GError **error)
{
  g_autoptr (GPtrArray) layers = meiro_tree_children (group, "layers");

  for (guint i = 0; i < layers->len; i++)
    {
      JsonObject *layer = layers->pdata[i];
      MeiroPoint moved = {
        meiro_footprint_whole (origin.x + meiro_tree_number (layer, "offsetx", 0) / map->tile_width + 0.5),
        meiro_footprint_whole (origin.y + meiro_tree_number (layer, "offsety", 0) / map->tile_height + 0.5)
      };

      if (!meiro_tree_flag (layer, "visible", TRUE))
        map->n_hidden++;
      else if (!(read_layer (map, layer, moved, error) && read_group (map, layer, moved, error)))
        return FALSE;
    }
  return TRUE;
}

static void
paint (MeiroSourceGrid *grid, const Map *map)
{
  for (guint i = 0; i < MAX (map->n_layers, 1); i++)
    meiro_source_grid_add_layer (grid);
  for (guint i = 0; i < map->patches->len; i++)
    {
      const Patch *patch = &g_array_index (map->patches, Patch, i);
      MeiroRect seen = meiro_rect_intersect (patch->area, map->extent);
      guint16 *layer = grid->layers->pdata[patch->layer];

      for (int y = seen.y; y < seen.y + seen.height; y++)
        for (int x = seen.x; x < seen.x + seen.width; x++)
          {
            guint32 key = patch->keys != NULL
                              ? patch->keys[(y - patch->area.y) * patch->area.width + x - patch->area.x]
                              : (guint32) patch->key;

            if (key != 0)
              layer[(y - map->extent.y) * grid->width + x - map->extent.x] = key;
          }
    }
}

static gboolean
lay_out (MeiroSourceGrid *grid, JsonObject *root, const char *path, GError **error)
{
  g_autofree char *orientation = meiro_string_excerpt (meiro_tree_text (root, "orientation"));
  g_autoptr (MeiroLibrary) library = meiro_library_new (grid, root, path);
  g_autoptr (MeiroTileKeys) keys = meiro_tile_keys_new (grid, library);
  g_autoptr (GArray) patches = g_array_new (FALSE, FALSE, sizeof (Patch));
  Map map = { library,
              keys,
              patches,
              .is_infinite = meiro_tree_flag (root, "infinite", FALSE),
              .tile_width = fmax (meiro_tree_number (root, "tilewidth", 1), 1),
              .tile_height = fmax (meiro_tree_number (root, "tileheight", 1), 1) };

  g_array_set_clear_func (patches, clear_patch);
  if (!json_object_has_member (root, "layers"))
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("This is not a Tiled map: it has no layers."));
  if (orientation[0] != '\0' && !g_str_equal (orientation, "orthogonal"))
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("The map is %s, but a maze must be orthogonal."),
                       orientation);
  if (!map.is_infinite)
    {
      map.extent.width = (int) CLAMP (meiro_tree_number (root, "width", 0), 0, G_MAXINT);
      map.extent.height = (int) CLAMP (meiro_tree_number (root, "height", 0), 0, G_MAXINT);
    }
  if ((!map.is_infinite && !meiro_level_check_size (map.extent.width, map.extent.height, error))
      || !read_group (&map, root, (MeiroPoint){ 0, 0 }, error)
      || !meiro_level_check_size (map.extent.width, map.extent.height, error))
    return FALSE;

  grid->width = map.extent.width;
  grid->height = map.extent.height;
  map.n_cells = 0;
  if (!reserve (&map, map.n_layers * meiro_source_grid_area (grid), error))
    return FALSE;
  paint (grid, &map);
  if (map.n_polygons > 0)
    meiro_source_grid_note_omission (
        grid, _ ("Polygons and polylines × %d: left out. Draw them as tiles or rectangles."), map.n_polygons);
  if (map.n_texts > 0)
    meiro_source_grid_note_omission (grid, _ ("Text objects × %d: left out."), map.n_texts);
  if (map.n_hidden > 0)
    meiro_source_grid_note_omission (grid, _ ("Hidden layers and objects × %d: left out."), map.n_hidden);
  return TRUE;
}

/* A name is a key of [Level] or [Rules], or else "GROUP/KEY". Others are the person's own. */
static void
read_properties (MeiroHeader *header, const MeiroLevelType *type, JsonObject *members)
{
  g_autoptr (GList) names = json_object_get_members (members);
  g_autoptr (GArray) properties = meiro_properties_new ();
  const char *size = meiro_tree_text (members, MEIRO_TILED_SIZE);

  for (const GList *name = names; name != NULL; name = name->next)
    {
      g_auto (GStrv) parts = g_strsplit (name->data, "/", 2);
      const char *group =
          meiro_setting_find (type, MEIRO_GROUP_LEVEL, name->data, NULL) != NULL   ? MEIRO_GROUP_LEVEL
          : meiro_setting_find (type, MEIRO_GROUP_RULES, name->data, NULL) != NULL ? MEIRO_GROUP_RULES
                                                                                   : NULL;

      if (group != NULL || g_strv_length (parts) == 2)
        meiro_properties_add (properties, group ?: parts[0], group != NULL ? name->data : parts[1],
                              meiro_tree_text (members, name->data));
    }

  g_autoptr (MeiroLevel) holder = meiro_header_new_level (header, type, MEIRO_MIN_SIDE, MEIRO_MIN_SIDE);

  meiro_properties_apply (properties, holder);
  g_key_file_unref (header->settings);
  header->settings = g_key_file_ref (holder->settings);
  header->type = type;
  if (size[0] != '\0')
    header->size = meiro_header_parse_size (size);
}

MeiroSourceGrid *
meiro_tiled_read_grid (const MeiroSource *source, JsonObject *(*parse) (GBytes *bytes, GError **error),
                       GError **error)
{
  g_autoptr (MeiroSourceGrid) grid =
      meiro_source_grid_new (MEIRO_KEYS_TILES, meiro_source_assumed_type (source));
  g_autoptr (JsonObject) root = parse (source->bytes, error);

  if (root == NULL)
    return meiro_file_fail (source->name, error);

  g_autoptr (JsonObject) properties = meiro_tree_properties (root);
  g_autofree char *settings =
      g_uri_unescape_string (meiro_tree_text (properties, MEIRO_TILED_SETTINGS), NULL);

  if (settings == NULL)
    {
      g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
                   _ ("The map's property '%s' is damaged. Write a per cent sign in it as %%25."),
                   MEIRO_TILED_SETTINGS);
      return meiro_file_fail (source->name, error);
    }
  if (!meiro_header_parse_text (&grid->header, source, settings, error))
    return NULL;

  const MeiroGameModule *game = meiro_game_named (meiro_tree_text (properties, MEIRO_TILED_GAME));

  if (game != NULL)
    read_properties (&grid->header, game->level_type, properties);
  else
    meiro_header_offer_title (&grid->header, meiro_tree_text (properties, "title"));
  if (grid->header.type != NULL)
    grid->type = grid->header.type;
  return lay_out (grid, root, source->name, error) ? meiro_source_grid_finish (g_steal_pointer (&grid))
                                                   : meiro_file_fail (source->name, error);
}
