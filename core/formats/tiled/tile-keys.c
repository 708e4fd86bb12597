#include "core/formats/tiled/tile-keys.h"

struct MeiroTileKeys
{
  MeiroSourceGrid *grid;
  MeiroLibrary *library;
  GHashTable *by_number; /* To the index of its key. */
};

MeiroTileKeys *
meiro_tile_keys_new (MeiroSourceGrid *grid, MeiroLibrary *library)
{
  meiro_source_grid_add_key (grid, "0", grid->type->blank, NULL);
  return g_memdup2 (&(MeiroTileKeys){ grid, library, g_hash_table_new (NULL, NULL) }, sizeof (MeiroTileKeys));
}

void
meiro_tile_keys_free (MeiroTileKeys *keys)
{
  g_hash_table_unref (keys->by_number);
  g_free (keys);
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
add_key (MeiroSourceGrid *grid, const char *label, const char *const *names, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *identity = g_strjoinv ("\n", (char **) names);
  int index = meiro_source_grid_find_key (grid, identity);

  if (index >= 0 || (index = meiro_source_grid_add_key (grid, identity, MEIRO_UNKNOWN, error)) < 0)
    return index;

  MeiroKey *key = meiro_source_grid_key (grid, index);

  for (; *names != NULL; names++)
    if (**names != '\0')
      {
        g_strv_builder_add (builder, *names);
        if (key->cell == MEIRO_UNKNOWN)
          key->cell = meiro_cell_named (grid->type, *names);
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
  guint32 number = value & MEIRO_WITHOUT_FLIPS;
  int index = GPOINTER_TO_INT (g_hash_table_lookup (keys->by_number, GUINT_TO_POINTER (number)));

  if (number == 0 || index > 0)
    return index;

  JsonObject *tile = meiro_library_find_tile (keys->library, number);
  g_autoptr (JsonObject) properties = tile != NULL ? meiro_tree_properties (tile) : json_object_new ();
  g_autofree char *digits = g_strdup_printf ("%u", number);
  const char *type = tile != NULL ? type_of (tile, properties) : "";

  index = add_key (keys->grid, *type != '\0' ? type : digits, (const char *[]){ digits, type, NULL }, error);
  if (index > 0)
    {
      MeiroKey *key = meiro_source_grid_key (keys->grid, index);

      g_free (key->hint);
      key->hint = gather_hints (properties, layer_name);
      g_hash_table_insert (keys->by_number, GUINT_TO_POINTER (number), GINT_TO_POINTER (index));
    }
  return index;
}

/* The first property with that value, or "". */
static const char *
find_property (JsonObject *properties, const char *value)
{
  g_autoptr (GList) names = json_object_get_members (properties);

  for (const GList *name = names; name != NULL; name = name->next)
    if (g_str_equal (meiro_tree_text (properties, name->data), value))
      return name->data;
  return "";
}

/* An object is named by its type, tile, name or layer. A flag, as in "Pill.big", makes a separate key. */
int
meiro_tile_keys_for_object (MeiroTileKeys *keys, JsonObject *object, const char *layer_name, GError **error)
{
  g_autoptr (JsonObject) properties = meiro_tree_properties (object);
  guint32 tile = meiro_object_get_tile (object);
  const char *type = type_of (object, properties);
  const char *name = meiro_tree_text (object, "name");
  const char *kind = *type != '\0'         ? type
                     : *name != '\0'       ? name
                     : *layer_name != '\0' ? layer_name
                                           : "object";
  const char *switched_on = find_property (properties, "true");
  const char *flag = *switched_on != '\0' ? switched_on : find_property (properties, "");

  if (tile != 0 && *type == '\0')
    return meiro_tile_keys_for_tile (keys, tile, *name != '\0' ? name : layer_name, error);

  g_autofree char *label = g_strconcat (kind, *flag != '\0' ? "." : "", flag, NULL);

  /* Tiled leaves an unset property empty, so only one that is true may itself say what cell the object is. */
  if (*switched_on == '\0' && meiro_cell_named (keys->grid->type, flag) != MEIRO_NO_CELL)
    flag = "";
  return add_key (keys->grid, label, (const char *[]){ label, flag, kind, layer_name, NULL }, error);
}
