#include "core/formats/tiled/tile-keys.h"

#include "core/base/words.h"
#include "core/formats/file.h"

#include <errno.h>
#include <glib/gi18n.h>

#define WITHOUT_FLIPS 0x0FFFFFFF

struct MeiroTileKeys
{
  MeiroChart *chart;
  char *folder;
  GPtrArray *tilesets;
  GHashTable *loaded;    /* From a tileset as the map has it, to its whole tree. */
  GHashTable *by_number; /* To the index of its key. */
  gsize n_bytes_read;
};

MeiroTileKeys *
meiro_tile_keys_new (MeiroChart *chart, JsonObject *map, const char *path)
{
  meiro_chart_add_key (chart, "0", chart->type->blank, NULL);
  return g_memdup2 (
      &(MeiroTileKeys){ chart, g_path_get_dirname (path), meiro_tree_children (map, "tilesets"),
                        g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) json_object_unref),
                        g_hash_table_new (NULL, NULL) },
      sizeof (MeiroTileKeys));
}

void
meiro_tile_keys_free (MeiroTileKeys *keys)
{
  g_free (keys->folder);
  g_ptr_array_unref (keys->tilesets);
  g_hash_table_unref (keys->loaded);
  g_hash_table_unref (keys->by_number);
  g_free (keys);
}

/* All of a map's tilesets share the limit of one file. */
static JsonObject *
read_tileset (MeiroTileKeys *keys, const char *source, GError **error)
{
  g_autofree char *path =
      g_path_is_absolute (source) ? g_strdup (source) : g_build_filename (keys->folder, source, NULL);

  /* A pipe or a device might never end. */
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOENT, g_strerror (ENOENT));
      return NULL;
    }

  g_autoptr (GBytes) bytes =
      meiro_file_check_size (keys->n_bytes_read, error) ? meiro_file_read (path, error) : NULL;

  if (bytes == NULL || !meiro_file_check_size (keys->n_bytes_read += g_bytes_get_size (bytes), error))
    return NULL;
  return meiro_lines_begin_with (bytes, "{") ? meiro_tree_parse_json (bytes, error)
                                             : meiro_tree_parse_xml (bytes, error);
}

/* Without its tileset a map can still be read by its numbers. */
static JsonObject *
load_tileset (MeiroTileKeys *keys, JsonObject *mention)
{
  const char *source = meiro_tree_text (mention, "source");
  JsonObject *tileset = g_hash_table_lookup (keys->loaded, mention);
  g_autoptr (GError) error = NULL;

  if (tileset != NULL)
    return tileset;
  if (source[0] != '\0')
    tileset = read_tileset (keys, source, &error);
  if (error != NULL && keys->chart->caveat == NULL)
    {
      g_autofree char *name = meiro_words_printable (source);

      keys->chart->caveat = g_strdup_printf (
          _ ("The tileset '%s' could not be read, so its tiles have only numbers: %s"), name, error->message);
    }
  if (tileset == NULL)
    tileset = json_object_ref (mention);
  g_hash_table_insert (keys->loaded, mention, tileset);
  return tileset;
}

/* Old JSON has objects by number, one for the tiles and one for their properties. */
static JsonObject *
find_old_tile (JsonObject *tileset, const char *table_name, guint32 id)
{
  g_autofree char *name = g_strdup_printf ("%u", id);
  JsonNode *table = json_object_get_member (tileset, table_name);
  JsonNode *tile = table != NULL && JSON_NODE_HOLDS_OBJECT (table)
                       ? json_object_get_member (json_node_get_object (table), name)
                       : NULL;

  return tile != NULL && JSON_NODE_HOLDS_OBJECT (tile) ? json_node_get_object (tile) : NULL;
}

/* NULL when its tileset says nothing of it. */
static JsonObject *
find_tile (MeiroTileKeys *keys, guint32 number)
{
  JsonObject *mention = NULL;
  double first = 0;

  for (guint i = 0; i < keys->tilesets->len; i++)
    {
      double own_first = meiro_tree_number (keys->tilesets->pdata[i], "firstgid", 1);

      if (own_first <= number && own_first > first)
        {
          first = own_first;
          mention = keys->tilesets->pdata[i];
        }
    }
  if (mention == NULL)
    return NULL;

  JsonObject *tileset = load_tileset (keys, mention);
  g_autoptr (GPtrArray) tiles = meiro_tree_children (tileset, "tiles");
  guint32 id = number - (guint32) first;

  for (guint i = 0; i < tiles->len; i++)
    if (meiro_tree_number (tiles->pdata[i], "id", -1) == id)
      return tiles->pdata[i];
  return find_old_tile (tileset, "tileproperties", id) ?: find_old_tile (tileset, "tiles", id);
}

/* Tiled 1.9 calls it the class, and some authors make it a property. */
static const char *
type_of (JsonObject *object, JsonObject *properties)
{
  const char *type = meiro_tree_text (object, "type");

  type = *type != '\0' ? type : meiro_tree_text (object, "class");
  return *type != '\0' ? type : meiro_tree_text (properties, "type");
}

static gboolean
is_flag (const char *value)
{
  return value[0] == '\0' || g_str_equal (value, "true");
}

/* `names` ends in NULL, and may have empty ones. */
static int
add_key (MeiroChart *chart, const char *label, const char *const *names, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *identity = g_strjoinv ("\n", (char **) names);
  int index = meiro_chart_find_key (chart, identity);

  if (index >= 0 || (index = meiro_chart_add_key (chart, identity, MEIRO_UNKNOWN, error)) < 0)
    return index;

  MeiroKey *key = meiro_chart_key (chart, index);

  for (; *names != NULL; names++)
    if (**names != '\0')
      {
        g_strv_builder_add (builder, *names);
        if (key->cell == MEIRO_UNKNOWN)
          key->cell = meiro_cell_named (chart->type, *names);
      }
  g_strfreev (key->names);
  g_free (key->label);
  key->names = g_strv_builder_end (builder);
  key->label = g_strdup (label);
  return index;
}

static char *
gather_hints (JsonObject *properties, const char *layer_name)
{
  g_autoptr (GList) names = json_object_get_members (properties);
  GString *hint = g_string_new (layer_name);

  for (const GList *name = names; name != NULL; name = name->next)
    {
      const char *value = meiro_tree_text (properties, name->data);

      g_string_append_printf (hint, " %s", is_flag (value) ? (char *) name->data : value);
    }
  return g_string_free (hint, FALSE);
}

int
meiro_tile_keys_for_tile (MeiroTileKeys *keys, guint32 value, const char *layer_name, GError **error)
{
  guint32 number = value & WITHOUT_FLIPS;
  int index = GPOINTER_TO_INT (g_hash_table_lookup (keys->by_number, GUINT_TO_POINTER (number)));

  if (number == 0 || index > 0)
    return index;

  JsonObject *tile = find_tile (keys, number);
  g_autoptr (JsonObject) properties = tile != NULL ? meiro_tree_properties (tile) : json_object_new ();
  g_autofree char *spelt = g_strdup_printf ("%u", number);
  const char *type = tile != NULL ? type_of (tile, properties) : "";

  index = add_key (keys->chart, *type != '\0' ? type : spelt, (const char *[]){ spelt, type, NULL }, error);
  if (index > 0)
    {
      meiro_chart_key (keys->chart, index)->hint = gather_hints (properties, layer_name);
      g_hash_table_insert (keys->by_number, GUINT_TO_POINTER (number), GINT_TO_POINTER (index));
    }
  return index;
}

/* An object goes by its type, its tile, its name or its layer. A flag, as in "Pill.big", sets it apart. */
int
meiro_tile_keys_for_object (MeiroTileKeys *keys, JsonObject *object, const char *layer_name, GError **error)
{
  g_autoptr (JsonObject) properties = meiro_tree_properties (object);
  g_autoptr (GList) names = json_object_get_members (properties);
  guint32 tile = (guint32) CLAMP (meiro_tree_number (object, "gid", 0), 0, G_MAXUINT32);
  const char *type = type_of (object, properties);
  const char *name = meiro_tree_text (object, "name");
  const char *kind = *type != '\0'         ? type
                     : *name != '\0'       ? name
                     : *layer_name != '\0' ? layer_name
                                           : "object";
  const char *flag = "";

  if (tile != 0 && *type == '\0')
    return meiro_tile_keys_for_tile (keys, tile, *name != '\0' ? name : layer_name, error);
  for (const GList *each = names; each != NULL && *flag == '\0'; each = each->next)
    if (is_flag (meiro_tree_text (properties, each->data)))
      flag = each->data;

  g_autofree char *label = g_strconcat (kind, *flag != '\0' ? "." : "", flag, NULL);

  return add_key (keys->chart, label, (const char *[]){ label, flag, kind, layer_name, NULL }, error);
}
