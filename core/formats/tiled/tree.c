#include "core/formats/tiled/tree.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/string-utils.h"
#include "core/formats/io/lines.h"

#include <glib/gi18n.h>
#include <math.h>

/* An object takes as much room as this many values. */
#define VALUES_PER_OBJECT 6

typedef struct
{
  JsonObject *open[MEIRO_MAX_NESTING + 1]; /* From the root down. NULL for a skipped element. */
  int depth;
  int n_values;
  GString *text;
  JsonObject *root;
} XmlReader;

static JsonNode *
member_of_type (JsonObject *object, const char *name, GType type)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && !JSON_NODE_HOLDS_NULL (node) && json_node_get_value_type (node) == type ? node
                                                                                                 : NULL;
}

static JsonObject *
add_child (JsonObject *parent, const char *list)
{
  JsonObject *child = json_object_new ();

  if (member_of_type (parent, list, JSON_TYPE_ARRAY) == NULL)
    json_object_set_array_member (parent, list, json_array_new ());
  json_array_add_object_element (json_object_get_array_member (parent, list), child);
  return child;
}

/* The object that an element's attributes belong to. JSON has no level for <data> or <properties>. */
static JsonObject *
open_element (JsonObject *parent, const char *element)
{
  static const struct
  {
    const char *element, *list, *type;
  } children[] = {
    { "layer", "layers", "tilelayer" },
    { "objectgroup", "layers", "objectgroup" },
    { "group", "layers", "group" },
    { "tileset", "tilesets" },
    { "tile", "tiles" },
    { "object", "objects" },
    { "chunk", "chunks" },
    { "property", "properties" },
  };

  if (g_str_equal (element, "data") || g_str_equal (element, "properties"))
    return parent;
  for (gsize i = 0; i < G_N_ELEMENTS (children); i++)
    if (g_str_equal (element, children[i].element))
      {
        JsonObject *child = add_child (parent, children[i].list);

        if (children[i].type != NULL)
          json_object_set_string_member (child, "type", children[i].type);
        return child;
      }
  json_object_set_boolean_member (parent, element, TRUE);
  return NULL;
}

static void
on_start (GMarkupParseContext *context, const char *element, const char **names, const char **values,
          gpointer data, GError **error)
{
  XmlReader *reader = data;
  const GSList *outer = g_markup_parse_context_get_element_stack (context)->next;
  JsonObject *object = reader->open[reader->depth];

  if (!meiro_json_check_limits (reader->depth + 1, reader->n_values, error))
    return;
  if (outer == NULL)
    {
      object = reader->root;
      json_object_set_string_member (object, "type", element);
    }
  else if (g_str_equal (element, "tile")
           && (g_str_equal (outer->data, "data") || g_str_equal (outer->data, "chunk")))
    {
      /* One element per cell is converted to a list of numbers. */
      g_string_append_printf (reader->text, "%s,", names[0] != NULL ? values[0] : "0");
      reader->open[++reader->depth] = NULL;
      return;
    }
  else if (object != NULL)
    object = open_element (object, element);

  reader->open[++reader->depth] = object;
  reader->n_values += VALUES_PER_OBJECT;
  g_string_truncate (reader->text, 0);
  for (; object != NULL && *names != NULL; names++, values++, reader->n_values += 2)
    json_object_set_string_member (object, *names, *values);
}

static void
on_end (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  XmlReader *reader = data;
  JsonObject *object = reader->open[reader->depth--];

  if (object != NULL && (g_str_equal (element, "data") || g_str_equal (element, "chunk")))
    json_object_set_string_member (object, "data", reader->text->str);
  else if (object != NULL && g_str_equal (element, "property") && !json_object_has_member (object, "value"))
    json_object_set_string_member (object, "value", reader->text->str);
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  g_string_append_len (((XmlReader *) data)->text, text, (gssize) length);
}

static JsonObject *
refuse (GError *cause, const char *language, GError **error)
{
  g_autofree char *reason = meiro_string_one_line (cause->message);

  if (cause->domain == MEIRO_ERROR)
    g_propagate_error (error, g_error_copy (cause));
  else
    g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID, _ ("The %s is damaged: %s"), language, reason);
  return NULL;
}

JsonObject *
meiro_tree_parse_xml (GBytes *bytes, GError **error)
{
  static const GMarkupParser parser = { on_start, on_end, on_text };
  g_autoptr (JsonObject) root = json_object_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  XmlReader reader = { .text = text, .root = root };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &reader, NULL);
  g_autoptr (GError) cause = NULL;
  gsize size;
  const char *xml = meiro_lines_skip_mark (bytes, &size);

  if (g_markup_parse_context_parse (context, xml, (gssize) size, &cause)
      && g_markup_parse_context_end_parse (context, &cause))
    return g_steal_pointer (&root);
  return refuse (cause, "XML", error);
}

/* json-glib recurses and allocates without limit, so the text is measured first. */
static gboolean
measure_json (const char *json, gsize size, GError **error)
{
  gboolean in_string = FALSE;
  gboolean has_ended = FALSE;
  int depth = 0;
  int n_values = 0;

  for (gsize i = 0; i < size; i++)
    {
      char character = json[i];

      /* Some versions go on to a second value, and leak the first. */
      if (has_ended && !g_ascii_isspace (character))
        return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("The JSON goes on after its last bracket."));
      if (character == '"')
        in_string = !in_string;
      else if (in_string)
        i += character == '\\';
      /* json-glib's comments and single quotes could hide brackets from this count. */
      else if (character == '/' || character == '#' || character == '\'')
        return meiro_fail (error, MEIRO_ERROR_INVALID,
                           _ ("JSON has no comments or single quotes, but this has '%c'."), character);
      else if (character == '[' || character == '{' || character == ',' || character == ':')
        {
          depth += character == '[' || character == '{';
          n_values += character == '{' ? VALUES_PER_OBJECT : 1;
          if (!meiro_json_check_limits (depth, n_values, error))
            return FALSE;
        }
      else if (character == ']' || character == '}')
        has_ended = --depth == 0;
    }
  return TRUE;
}

/* Where a list of whole numbers closes, or NULL if it is anything else. */
static const char *
find_end_of_numbers (const char *open)
{
  const char *at = open;

  while (*at == (at == open ? '[' : ','))
    {
      for (at++; g_ascii_isspace (*at);)
        at++;
      if (!g_ascii_isdigit (*at))
        return NULL;
      while (g_ascii_isdigit (*at))
        at++;
      while (g_ascii_isspace (*at))
        at++;
    }
  return at != open && *at == ']' ? at : NULL;
}

/* Makes each list of tile numbers into one string, as the XML has it, since a node for each number would take
 * most of the time. Its line breaks move behind it, so that errors still name the right line. */
static void
quote_tile_lists (char *json)
{
  static const char key[] = "\"data\"";

  for (char *open = json; (open = strstr (open, key)) != NULL;)
    {
      open += strlen (key) + strspn (open + strlen (key), ": \t\r\n");

      const char *close = find_end_of_numbers (open);
      char *end = open + 1;

      if (close == NULL)
        continue;
      for (const char *at = end; at < close; at++)
        if (*at != '\n')
          *end++ = (char) MAX (*at, ' ');
      *open = *end = '"';
      memset (end + 1, '\n', close - end);
    }
}

JsonObject *
meiro_tree_parse_json (GBytes *bytes, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) cause = NULL;
  gsize size;
  const char *json = meiro_lines_skip_mark (bytes, &size);

  if (!measure_json (json, size, &cause))
    return refuse (cause, "JSON", error);
  if (!meiro_lines_begin_with (bytes, "{"))
    return json_object_new ();

  g_autoptr (GString) quoted = g_string_new_len (json, (gssize) size);

  quote_tile_lists (quoted->str);
  if (!json_parser_load_from_data (parser, quoted->str, (gssize) quoted->len, &cause))
    return refuse (cause, "JSON", error);

  JsonNode *root = json_parser_get_root (parser);

  return root != NULL && JSON_NODE_HOLDS_OBJECT (root) ? json_node_dup_object (root) : json_object_new ();
}

const char *
meiro_tree_text (JsonObject *object, const char *name)
{
  JsonNode *node = member_of_type (object, name, G_TYPE_STRING);

  return node != NULL && g_utf8_validate (json_node_get_string (node), -1, NULL) ? json_node_get_string (node)
                                                                                 : "";
}

double
meiro_tree_number (JsonObject *object, const char *name, double usual)
{
  JsonNode *node = json_object_get_member (object, name);

  if (node == NULL || !JSON_NODE_HOLDS_VALUE (node))
    return usual;

  double number = json_node_get_value_type (node) == G_TYPE_STRING
                      ? g_ascii_strtod (json_node_get_string (node), NULL)
                      : json_node_get_double (node);

  return isfinite (number) ? number : usual;
}

gboolean
meiro_tree_flag (JsonObject *object, const char *name, gboolean usual)
{
  return g_str_equal (meiro_tree_text (object, name), "true") || meiro_tree_number (object, name, usual) != 0;
}

JsonObject *
meiro_tree_child (JsonObject *object, const char *name)
{
  JsonNode *node = member_of_type (object, name, JSON_TYPE_OBJECT);

  return node != NULL ? json_node_get_object (node) : NULL;
}

GPtrArray *
meiro_tree_children (JsonObject *object, const char *name)
{
  JsonNode *node = member_of_type (object, name, JSON_TYPE_ARRAY);
  GPtrArray *children = g_ptr_array_new ();

  for (guint i = 0; node != NULL && i < json_array_get_length (json_node_get_array (node)); i++)
    if (JSON_NODE_HOLDS_OBJECT (json_array_get_element (json_node_get_array (node), i)))
      g_ptr_array_add (children, json_array_get_object_element (json_node_get_array (node), i));
  return children;
}

char *
meiro_tree_copy_as_text (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && member_of_type (object, name, G_TYPE_STRING) == NULL
             ? json_to_string (node, FALSE)
             : g_strdup (meiro_tree_text (object, name));
}

static void
add_property (JsonObject *properties, const char *name, JsonObject *holder, const char *member)
{
  g_autofree char *text = meiro_tree_copy_as_text (holder, member);

  if (g_utf8_validate (name, -1, NULL))
    json_object_set_string_member (properties, name, text);
}

/* Old files keep them as an object, and new ones as a list. */
JsonObject *
meiro_tree_properties (JsonObject *object)
{
  JsonObject *old = meiro_tree_child (object, "properties");
  g_autoptr (GList) names = old != NULL ? json_object_get_members (old) : NULL;
  g_autoptr (GPtrArray) list = meiro_tree_children (object, "properties");
  JsonObject *properties = json_object_new ();

  for (const GList *name = names; name != NULL; name = name->next)
    add_property (properties, name->data, old, name->data);
  for (guint i = 0; i < list->len; i++)
    add_property (properties, meiro_tree_text (list->pdata[i], "name"), list->pdata[i], "value");
  return properties;
}
