#include "core/formats/data.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/string-utils.h"
#include "core/formats/formats.h"
#include "core/formats/io/file.h"
#include "core/formats/properties.h"
#include "core/formats/tiled/tree.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

#define DATA_FORMAT 1
/* Stands for the rows, which go in as text so that each has a line. */
#define CELLS "\"cells\":null"

gboolean
meiro_data_recognise (GBytes *bytes)
{
  if (!meiro_lines_begin_with (bytes, "{"))
    return FALSE;

  gsize size;
  const char *text = meiro_lines_skip_mark (bytes, &size);
  g_autoptr (GRegex) version = g_regex_new ("\"meiro\"\\s*:\\s*\\d", G_REGEX_RAW, 0, NULL);

  return g_regex_match_full (version, text, (gssize) size, 0, 0, NULL, NULL)
         && memmem (text, size, "\"kinds\"", 7) != NULL;
}

static JsonArray *
get_array (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

static guint
count_elements (JsonArray *array)
{
  return array != NULL ? json_array_get_length (array) : 0;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == type;
}

static gboolean
read_cells (MeiroLevel *level, JsonArray *rows, JsonArray *kinds, GError **error)
{
  int cells[G_MAXUINT8 + 1];
  guint n_kinds = MIN (count_elements (kinds), G_N_ELEMENTS (cells));

  for (guint i = 0; i < n_kinds; i++)
    cells[i] = holds (json_array_get_element (kinds, i), G_TYPE_STRING)
                   ? meiro_cell_named (level->type, json_array_get_string_element (kinds, i))
                   : MEIRO_NO_CELL;
  for (int y = 0; y < level->height; y++)
    {
      JsonArray *row = get_array (json_array_get_element (rows, y));

      if ((int) count_elements (row) != level->width)
        return meiro_fail (error, MEIRO_ERROR_INVALID,
                           _ ("Row %d of 'cells' has %d cells, but the first has %d."), y,
                           (int) count_elements (row), level->width);
      for (int x = 0; x < level->width; x++)
        {
          JsonNode *node = json_array_get_element (row, x);
          double number =
              holds (node, G_TYPE_INT64) || holds (node, G_TYPE_DOUBLE) ? json_node_get_double (node) : -1;
          int kind = number >= 0 && number < n_kinds ? (int) number : 0;

          if (kind != number || n_kinds == 0 || cells[kind] == MEIRO_NO_CELL)
            return meiro_fail (error, MEIRO_ERROR_INVALID,
                               _ ("The cell at %d, %d is not the number of one of the game's 'kinds'."), x,
                               y);
          meiro_level_set (level, (MeiroPoint){ x, y }, cells[kind]);
        }
    }
  return TRUE;
}

static void
read_group (GArray *properties, const char *group, JsonObject *object)
{
  g_autoptr (GList) keys = object != NULL ? json_object_get_members (object) : NULL;

  for (const GList *key = keys; key != NULL; key = key->next)
    {
      g_autofree char *value = meiro_tree_copy_as_text (object, key->data);

      meiro_properties_add (properties, group, key->data, value);
    }
}

static void
read_settings (MeiroLevel *level, JsonObject *root)
{
  g_autoptr (GArray) properties = meiro_properties_new ();
  JsonObject *others = meiro_tree_child (root, "settings");
  g_autoptr (GList) groups = others != NULL ? json_object_get_members (others) : NULL;

  if (json_object_has_member (root, "title"))
    meiro_properties_add (properties, MEIRO_GROUP_LEVEL, "title", meiro_tree_text (root, "title"));
  read_group (properties, MEIRO_GROUP_RULES, meiro_tree_child (root, "rules"));
  for (const GList *group = groups; group != NULL; group = group->next)
    read_group (properties, group->data, meiro_tree_child (others, group->data));
  meiro_properties_apply (properties, level);
}

static MeiroLevel *
read_level (JsonObject *root, const MeiroHeader *header, GError **error)
{
  const char *name = meiro_tree_text (root, "game");
  const MeiroGameModule *game = name[0] != '\0' ? meiro_game_named (name) : meiro_game_default ();
  JsonArray *rows = get_array (json_object_get_member (root, "cells"));
  int height = (int) count_elements (rows);
  int width = height > 0 ? (int) count_elements (get_array (json_array_get_element (rows, 0))) : 0;
  g_autoptr (GKeyFile) version = g_key_file_new ();

  g_key_file_set_integer (version, MEIRO_GROUP_LEVEL, "format",
                          (int) CLAMP (meiro_tree_number (root, "meiro", 1), 0, 1000));
  if (!meiro_header_check_format (version, MEIRO_GROUP_LEVEL, DATA_FORMAT, error))
    return NULL;
  if (game == NULL)
    {
      g_autofree char *excerpt = meiro_string_excerpt (name);
      g_autofree char *advice = meiro_games_suggest (name);

      g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID, _ ("'%s' is not a game. %s"), excerpt, advice);
      return NULL;
    }
  if (!meiro_level_check_size (width, height, error))
    return NULL;

  g_autoptr (MeiroLevel) level = meiro_header_new_level (header, game->level_type, width, height);

  if (!read_cells (level, rows, get_array (json_object_get_member (root, "kinds")), error))
    return NULL;
  read_settings (level, root);
  return meiro_header_check_length (level, error) ? g_steal_pointer (&level) : NULL;
}

MeiroLevel *
meiro_data_read (const MeiroSource *source, GError **error)
{
  g_autoptr (JsonObject) root = meiro_tree_parse_json (source->bytes, error);
  g_auto (MeiroHeader) header = { 0 };

  if (root == NULL)
    return meiro_file_fail (source->name, error);
  if (!meiro_header_parse_text (&header, source, meiro_tree_text (root, "text"), error))
    return NULL;
  return read_level (root, &header, error) ?: meiro_file_fail (source->name, error);
}

static gboolean
is_title (const MeiroProperty *property)
{
  return g_str_equal (property->group, MEIRO_GROUP_LEVEL) && g_str_equal (property->key, "title");
}

static void
write_group (JsonBuilder *json, const char *name, const GArray *properties, const char *group)
{
  json_builder_begin_object (json_builder_set_member_name (json, name));
  for (guint i = 0; i < properties->len; i++)
    {
      const MeiroProperty *property = &g_array_index (properties, MeiroProperty, i);

      if (g_str_equal (property->group, group) && !is_title (property))
        meiro_property_write_json (property, json, property->key);
    }
  json_builder_end_object (json);
}

static void
write_settings (JsonBuilder *json, const MeiroLevel *level)
{
  g_autofree char *rest = NULL;
  g_autoptr (GArray) properties = meiro_properties_list (level, &rest);
  g_autoptr (GHashTable) written = g_hash_table_new (g_str_hash, g_str_equal);

  write_group (json, "rules", properties, MEIRO_GROUP_RULES);
  for (guint i = 0; i < properties->len; i++)
    {
      const MeiroProperty *property = &g_array_index (properties, MeiroProperty, i);

      if (is_title (property) || g_str_equal (property->group, MEIRO_GROUP_RULES)
          || !g_hash_table_add (written, property->group))
        continue;
      if (g_hash_table_size (written) == 1)
        json_builder_begin_object (json_builder_set_member_name (json, "settings"));
      write_group (json, property->group, properties, property->group);
    }
  if (g_hash_table_size (written) > 0)
    json_builder_end_object (json);
  if (rest != NULL)
    meiro_json_string (json, "text", rest);
}

gboolean
meiro_data_export (MeiroExport *export, GError **error)
{
  const MeiroLevel *level = export->level;
  const MeiroGameFormats *formats = meiro_game_of (level)->formats;
  g_autoptr (JsonBuilder) json = meiro_json_begin ();
  g_autofree char *title = meiro_settings_get_text (level, &meiro_common_settings[MEIRO_TITLE]);
  g_autoptr (GArray) players = level->type->player != MEIRO_NO_CELL
                                   ? meiro_level_find (level, level->type->player)
                                   : meiro_points_new ();
  g_autoptr (GString) rows = g_string_new ("\n\"cells\":[");

  meiro_json_int (json, "meiro", DATA_FORMAT);
  meiro_json_string (json, "game", level->type->name);
  meiro_json_string (json, "title", title);
  meiro_json_int (json, "width", level->width);
  meiro_json_int (json, "height", level->height);
  json_builder_begin_array (json_builder_set_member_name (json, "kinds"));
  for (int cell = 0; cell < level->type->n_cells; cell++)
    json_builder_add_string_value (json, level->type->cells[cell].name);
  json_builder_end_array (json);
  meiro_json_cell (json, "cells", NULL);
  meiro_json_cell (json, "player", players->len > 0 ? (MeiroPoint *) players->data : NULL);
  if (formats->add_to_data != NULL)
    formats->add_to_data (level, json);
  write_settings (json, level);

  g_autofree char *line = meiro_json_finish (json);
  GString *text = g_string_append_c (g_string_new (line), '\n');

  for (gsize i = 0; i < meiro_level_area (level); i++)
    g_string_append_printf (rows, "%s%d",
                            i == 0                  ? "\n["
                            : i % level->width == 0 ? "],\n["
                                                    : ",",
                            level->cells[i]);
  g_string_replace (text, CELLS, g_string_append (rows, "]\n]")->str, 1);
  export->bytes = g_string_free_to_bytes (text);
  return TRUE;
}
