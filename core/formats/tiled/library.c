#include "core/formats/tiled/library.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/io/file.h"

#include <errno.h>
#include <glib/gi18n.h>

/* Many objects can share a template, so the total number of values that they inherit is limited. */
#define MAX_INHERITED 1000000

typedef struct
{
  double first;          /* The number of its first tile. */
  JsonObject *reference; /* The map's entry for it. */
  JsonObject *whole;     /* NULL until it is needed, */
  GHashTable *tiles;     /* as is this, by id. */
} Tileset;

struct MeiroLibrary
{
  MeiroSourceGrid *grid;
  char *folder;
  GArray *tilesets;      /* By their first numbers. */
  GHashTable *by_path;   /* Maps an external tileset's path to its reference. */
  JsonObject *templates; /* By name: the object, or null. */
  gsize n_bytes_read, n_inherited;
};

static void
clear_tileset (gpointer data)
{
  Tileset *tileset = data;

  g_clear_pointer (&tileset->whole, json_object_unref);
  g_clear_pointer (&tileset->tiles, g_hash_table_unref);
}

static int
compare_firsts (gconstpointer a, gconstpointer b)
{
  double lead = ((const Tileset *) a)->first - ((const Tileset *) b)->first;

  return (lead > 0) - (lead < 0);
}

MeiroLibrary *
meiro_library_new (MeiroSourceGrid *grid, JsonObject *map, const char *path)
{
  g_autoptr (GPtrArray) references = meiro_tree_children (map, "tilesets");
  g_autofree char *folder = g_path_get_dirname (path);
  MeiroLibrary library = { grid, g_canonicalize_filename (folder, NULL),
                           g_array_new (FALSE, FALSE, sizeof (Tileset)),
                           g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                           json_object_new () };

  g_array_set_clear_func (library.tilesets, clear_tileset);
  for (guint i = 0; i < references->len; i++)
    {
      Tileset tileset = { meiro_tree_number (references->pdata[i], "firstgid", 1), references->pdata[i] };
      const char *source = meiro_tree_text (tileset.reference, "source");

      if (tileset.first >= 1)
        g_array_append_val (library.tilesets, tileset);
      if (source[0] != '\0')
        g_hash_table_insert (library.by_path, g_canonicalize_filename (source, library.folder),
                             tileset.reference);
    }
  g_array_sort (library.tilesets, compare_firsts);
  return g_memdup2 (&library, sizeof library);
}

void
meiro_library_free (MeiroLibrary *library)
{
  g_free (library->folder);
  g_array_unref (library->tilesets);
  g_hash_table_unref (library->by_path);
  json_object_unref (library->templates);
  g_free (library);
}

/* A map's external files together share the size limit of one file. */
static JsonObject *
read_tree (MeiroLibrary *library, const char *name, GError **error)
{
  g_autofree char *path =
      g_path_is_absolute (name) ? g_strdup (name) : g_build_filename (library->folder, name, NULL);

  /* A pipe or a device might never end. */
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOENT, g_strerror (ENOENT));
      return NULL;
    }

  g_autoptr (GBytes) bytes =
      meiro_file_check_size (library->n_bytes_read, error) ? meiro_file_read (path, error) : NULL;

  if (bytes == NULL || !meiro_file_check_size (library->n_bytes_read += g_bytes_get_size (bytes), error))
    return NULL;
  return meiro_lines_begin_with (bytes, "{") ? meiro_tree_parse_json (bytes, error)
                                             : meiro_tree_parse_xml (bytes, error);
}

/* Without its tileset a map can still be read by its numbers. */
static void
load_tileset (MeiroLibrary *library, Tileset *tileset)
{
  const char *source = meiro_tree_text (tileset->reference, "source");
  g_autoptr (GError) error = NULL;

  if (source[0] != '\0')
    tileset->whole = read_tree (library, source, &error);
  if (error != NULL && library->grid->caveat == NULL)
    {
      g_autofree char *name = meiro_string_printable (source);

      library->grid->caveat = g_strdup_printf (
          _ ("The tileset '%s' could not be read, so its tiles have only numbers: %s"), name, error->message);
    }
  if (tileset->whole == NULL)
    tileset->whole = json_object_ref (tileset->reference);

  g_autoptr (GPtrArray) tiles = meiro_tree_children (tileset->whole, "tiles");

  tileset->tiles = g_hash_table_new (NULL, NULL);
  for (guint i = tiles->len; i-- > 0;)
    {
      double id = meiro_tree_number (tiles->pdata[i], "id", -1);

      if (id >= 0 && id <= MEIRO_WITHOUT_FLIPS)
        g_hash_table_insert (tileset->tiles, GUINT_TO_POINTER ((guint) id), tiles->pdata[i]);
    }
}

static Tileset *
find_tileset (MeiroLibrary *library, guint32 number)
{
  guint n_before = 0;

  for (guint end = library->tilesets->len; n_before < end;)
    {
      guint middle = (n_before + end) / 2;

      if (g_array_index (library->tilesets, Tileset, middle).first <= number)
        n_before = middle + 1;
      else
        end = middle;
    }
  if (n_before == 0)
    return NULL;

  Tileset *tileset = &g_array_index (library->tilesets, Tileset, n_before - 1);

  if (tileset->whole == NULL)
    load_tileset (library, tileset);
  return tileset;
}

JsonObject *
meiro_library_find_tileset (MeiroLibrary *library, guint32 number)
{
  const Tileset *tileset = find_tileset (library, number);

  return tileset != NULL ? tileset->whole : NULL;
}

/* Old JSON has objects by number, one for the tiles and one for their properties. */
static JsonObject *
find_old_tile (JsonObject *tileset, const char *table_name, guint32 id)
{
  g_autofree char *name = g_strdup_printf ("%u", id);
  JsonObject *table = meiro_tree_child (tileset, table_name);

  return table != NULL ? meiro_tree_child (table, name) : NULL;
}

JsonObject *
meiro_library_find_tile (MeiroLibrary *library, guint32 number)
{
  const Tileset *tileset = find_tileset (library, number);

  if (tileset == NULL)
    return NULL;

  guint32 id = number - (guint32) tileset->first;

  return g_hash_table_lookup (tileset->tiles, GUINT_TO_POINTER (id))
             ?: find_old_tile (tileset->whole, "tileproperties", id)
             ?: find_old_tile (tileset->whole, "tiles", id);
}

/* JSON has it as one member, and XML as a list of one. */
static JsonObject *
find_only (JsonObject *template, const char *name, const char *list_name)
{
  g_autoptr (GPtrArray) list = meiro_tree_children (template, list_name);

  return list->len > 0 ? list->pdata[0] : meiro_tree_child (template, name);
}

/* A template numbers its tile by its own tileset reference. Tiled also adds that tileset to the map. */
static gboolean
renumber (MeiroLibrary *library, JsonObject *object, JsonObject *own, const char *name, GError **error)
{
  g_autofree char *path = g_canonicalize_filename (name, library->folder);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *source =
      own != NULL ? g_canonicalize_filename (meiro_tree_text (own, "source"), folder) : NULL;
  JsonObject *reference = source != NULL ? g_hash_table_lookup (library->by_path, source) : NULL;

  if (reference == NULL)
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("Its tileset is not among the map's."));
  json_object_set_double_member (object, "gid",
                                 meiro_object_get_tile (object) - meiro_tree_number (own, "firstgid", 1)
                                     + meiro_tree_number (reference, "firstgid", 1));
  return TRUE;
}

static JsonObject *
read_template (MeiroLibrary *library, const char *name, GError **error)
{
  g_autoptr (JsonObject) template = read_tree (library, name, error);
  JsonObject *object = template != NULL ? find_only (template, "object", "objects") : NULL;

  if (template != NULL && object == NULL)
    g_set_error_literal (error, MEIRO_ERROR, MEIRO_ERROR_INVALID, _ ("It holds no object."));
  if (object == NULL
      || (meiro_object_get_tile (object) != 0
          && !renumber (library, object, find_only (template, "tileset", "tilesets"), name, error)))
    return NULL;
  json_object_set_object_member (object, "properties", meiro_tree_properties (object));
  return json_object_ref (object);
}

static void
copy_member (JsonObject *from, const char *name, JsonNode *value, gpointer to)
{
  json_object_set_member (to, name, json_node_copy (value));
}

static JsonObject *
overlay (JsonObject *under, JsonObject *over)
{
  JsonObject *both = json_object_new ();

  json_object_foreach_member (under, copy_member, both);
  json_object_foreach_member (over, copy_member, both);
  return both;
}

JsonObject *
meiro_library_complete_object (MeiroLibrary *library, JsonObject *object)
{
  const char *name = meiro_tree_text (object, "template");
  g_autoptr (GError) error = NULL;

  if (name[0] == '\0')
    return json_object_ref (object);
  if (!json_object_has_member (library->templates, name))
    json_object_set_object_member (library->templates, name, read_template (library, name, &error));

  JsonObject *template = meiro_tree_child (library->templates, name);
  JsonObject *inherited = template != NULL ? meiro_tree_child (template, "properties") : NULL;

  if (template != NULL)
    library->n_inherited += json_object_get_size (template) + json_object_get_size (inherited);
  if (library->n_inherited > MAX_INHERITED && error == NULL)
    g_set_error (&error, MEIRO_ERROR, MEIRO_ERROR_TOO_LARGE,
                 _ ("The file holds more than the limit of %d values."), MAX_INHERITED);
  if (error != NULL)
    {
      g_autofree char *printable = meiro_string_printable (name);

      meiro_source_grid_note_omission (library->grid, _ ("Objects of the template '%s' are left out: %s"),
                                       printable, error->message);
    }
  if (template == NULL || error != NULL)
    return NULL;

  g_autoptr (JsonObject) own = meiro_tree_properties (object);
  JsonObject *whole = overlay (template, object);

  json_object_set_object_member (whole, "properties", overlay (inherited, own));
  return whole;
}
