#include "core/formats/tiled/tmj.h"

#include "core/base/json.h"
#include "core/formats/tiled/map.h"
#include "core/formats/tiled/tile-data.h"
#include "core/formats/tiled/tileset.h"

/* What closes the layer's data, the layer, the list of layers and the map. */
#define ENDING "]}]}"

static gboolean
has_text (GBytes *bytes, const char *text)
{
  return memmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), text, strlen (text)) != NULL;
}

/* Other JSON may have layers too. */
gboolean
meiro_tmj_recognise (GBytes *bytes)
{
  return meiro_lines_begin_with (bytes, "{") && has_text (bytes, "\"layers\"")
         && (has_text (bytes, "\"tilelayer\"") || has_text (bytes, "\"objectgroup\"")
             || has_text (bytes, "\"tilewidth\""));
}

MeiroSourceGrid *
meiro_tmj_read_grid (const MeiroSource *source, GError **error)
{
  return meiro_tiled_read_grid (source, meiro_tree_parse_json, error);
}

static void
add_property (JsonBuilder *json, const MeiroProperty *property)
{
  json_builder_begin_object (json);
  meiro_json_string (json, "name", property->key);
  meiro_json_string (json, "type", meiro_tileset_name_kind (property));
  meiro_property_write_json (property, json, "value");
  json_builder_end_object (json);
}

static void
add_size (JsonBuilder *json, const char *prefix, int width, int height)
{
  g_autofree char *width_key = g_strconcat (prefix, "width", NULL);
  g_autofree char *height_key = g_strconcat (prefix, "height", NULL);

  meiro_json_int (json, width_key, width);
  meiro_json_int (json, height_key, height);
}

static void
add_tileset (JsonBuilder *json, const MeiroExport *export, const MeiroTileset *tileset)
{
  const MeiroLevelType *type = export->level->type;

  json_builder_begin_object (json_builder_begin_array (json_builder_set_member_name (json, "tilesets")));
  meiro_json_int (json, "firstgid", 1);
  meiro_json_string (json, "name", type->name);
  meiro_json_string (json, "image", export->companion_name);
  add_size (json, "image", type->n_cells * MEIRO_TILE_PIXELS, MEIRO_TILE_PIXELS);
  add_size (json, "tile", MEIRO_TILE_PIXELS, MEIRO_TILE_PIXELS);
  meiro_json_int (json, "tilecount", type->n_cells);
  meiro_json_int (json, "columns", type->n_cells);
  meiro_json_int (json, "margin", 0);
  meiro_json_int (json, "spacing", 0);
  json_builder_begin_array (json_builder_set_member_name (json, "tiles"));
  for (int cell = 0; cell < type->n_cells; cell++)
    {
      meiro_json_int (json_builder_begin_object (json), "id", cell);
      meiro_json_string (json, "type", tileset->types[cell]);
      json_builder_end_object (json);
    }
  json_builder_end_array (json_builder_end_object (json_builder_end_array (json)));
}

static void
add_layer (JsonBuilder *json, const MeiroLevel *level)
{
  json_builder_begin_object (json_builder_begin_array (json_builder_set_member_name (json, "layers")));
  meiro_json_string (json, "type", "tilelayer");
  meiro_json_string (json, "name", level->type->name);
  meiro_json_int (json, "id", 1);
  meiro_json_int (json, "x", 0);
  meiro_json_int (json, "y", 0);
  add_size (json, "", level->width, level->height);
  meiro_json_int (json, "opacity", 1);
  meiro_json_boolean (json, "visible", TRUE);
  json_builder_begin_array (json_builder_set_member_name (json, "data"));
  json_builder_end_array (json_builder_end_object (json_builder_end_array (json)));
}

gboolean
meiro_tmj_export (MeiroExport *export, GError **error)
{
  g_autoptr (JsonBuilder) json = meiro_json_begin ();
  g_auto (MeiroTileset) tileset = { 0 };

  if (!meiro_tileset_init (&tileset, export, error))
    return FALSE;
  meiro_json_string (json, "type", "map");
  meiro_json_string (json, "version", "1.8");
  meiro_json_string (json, "orientation", "orthogonal");
  meiro_json_string (json, "renderorder", "right-down");
  add_size (json, "", export->level->width, export->level->height);
  add_size (json, "tile", MEIRO_TILE_PIXELS, MEIRO_TILE_PIXELS);
  meiro_json_boolean (json, "infinite", FALSE);
  meiro_json_int (json, "nextlayerid", 2);
  meiro_json_int (json, "nextobjectid", 1);
  json_builder_begin_array (json_builder_set_member_name (json, "properties"));
  for (guint i = 0; i < tileset.properties->len; i++)
    add_property (json, &g_array_index (tileset.properties, MeiroProperty, i));
  json_builder_end_array (json);
  add_tileset (json, export, &tileset);
  add_layer (json, export->level);

  /* The tiles go in as text, since a node for each would take most of the time. */
  g_autofree char *line = meiro_json_finish (json);
  GString *text = g_string_new_len (line, (gssize) (strlen (line) - strlen (ENDING)));

  meiro_tile_data_write (text, export->level);
  export->bytes = g_string_free_to_bytes (g_string_append (text, ENDING "\n"));
  return TRUE;
}
