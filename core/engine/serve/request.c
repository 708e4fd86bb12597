#include "core/engine/serve/request.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/tiled/tree.h"
#include "core/level/setting.h"

#include <glib/gi18n.h>
#include <math.h>

/* Doubles are exact up to here. */
#define LARGEST_WHOLE_REAL 9e15

static const char *const op_names[] = {
  "reset", "step", "save", "restore", "forget", "record", "look", NULL
};

/* The members of each kind, beside "op". It needs the first. */
static const char *const member_names[][8] = {
  [MEIRO_REQUEST_RESET] = { "file", "generate", "seed", "level", "index", "set", "legend" },
  [MEIRO_REQUEST_STEP] = { "action", "ticks" },
  [MEIRO_REQUEST_RESTORE] = { "snapshot" },
  [MEIRO_REQUEST_FORGET] = { "snapshot" },
  [MEIRO_REQUEST_RECORD] = { "file" },
  [MEIRO_REQUEST_LOOK] = { NULL },
};

void
meiro_request_free (MeiroRequest *request)
{
  g_free (request->file);
  g_free (request->legend);
  g_free (request->generate);
  g_free (request->action);
  g_strfreev (request->overrides);
  g_free (request);
}

/* A null is as good as no member. */
static JsonNode *
get_member (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

static gboolean
is_text (JsonNode *node)
{
  return json_node_get_value_type (node) == G_TYPE_STRING
         && g_utf8_validate (json_node_get_string (node), -1, NULL);
}

static gboolean
read_text (JsonObject *object, const char *name, char **text, GError **error)
{
  JsonNode *node = get_member (object, name);

  if (node != NULL && !is_text (node))
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("\"%s\" must be a string."), name);
  *text = node != NULL ? json_node_dup_string (node) : NULL;
  return TRUE;
}

/* Some languages write every number as a real. */
static gboolean
get_whole_number (JsonNode *node, gint64 *number)
{
  GType type = json_node_get_value_type (node);
  double real = type == G_TYPE_DOUBLE ? json_node_get_double (node) : 0.5;
  gboolean is_whole = type == G_TYPE_INT64 || (fabs (real) < LARGEST_WHOLE_REAL && real == floor (real));

  *number = is_whole ? json_node_get_int (node) : 0;
  return is_whole;
}

static gboolean
read_number (JsonObject *object, const char *name, gint64 min, gint64 max, gint64 *number, GError **error)
{
  JsonNode *node = get_member (object, name);

  return node == NULL || (get_whole_number (node, number) && *number >= min && *number <= max)
         || meiro_fail (error, MEIRO_ERROR_INVALID, _ ("\"%s\" must be a whole number from %lld to %lld."),
                        name, (long long) min, (long long) max);
}

/* A cell may be given as the state gives one. */
static gboolean
read_action (JsonObject *object, char **action, GError **error)
{
  JsonNode *node = get_member (object, "action");
  JsonArray *cell = node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  gint64 x;
  gint64 y;

  if (cell == NULL || json_array_get_length (cell) != 2
      || !get_whole_number (json_array_get_element (cell, 0), &x)
      || !get_whole_number (json_array_get_element (cell, 1), &y))
    return read_text (object, "action", action, error);
  *action = g_strdup_printf ("%" G_GINT64_FORMAT ",%" G_GINT64_FORMAT, x, y);
  return TRUE;
}

static char *
spell_override (const char *key, JsonNode *value)
{
  gint64 number;

  if (!g_utf8_validate (key, -1, NULL))
    return NULL;
  if (get_whole_number (value, &number))
    return g_strdup_printf ("%s=%" G_GINT64_FORMAT, key, number);
  if (json_node_get_value_type (value) == G_TYPE_BOOLEAN)
    return g_strconcat (key, json_node_get_boolean (value) ? "=true" : "=false", NULL);
  return is_text (value) ? g_strconcat (key, "=", json_node_get_string (value), NULL) : NULL;
}

static gboolean
read_overrides (JsonObject *object, GStrv *overrides, GError **error)
{
  JsonNode *node = get_member (object, "set");

  if (node == NULL)
    return TRUE;

  JsonObject *rules = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  g_autoptr (GList) keys = rules != NULL ? json_object_get_members (rules) : NULL;
  gboolean is_valid = rules != NULL;
  int n_overrides = 0;

  *overrides = g_new0 (char *, g_list_length (keys) + 1);
  for (const GList *key = keys; key != NULL && is_valid; key = key->next)
    is_valid =
        ((*overrides)[n_overrides++] = spell_override (key->data, json_object_get_member (rules, key->data)))
        != NULL;
  return is_valid
         || meiro_fail (error, MEIRO_ERROR_INVALID,
                        _ ("\"set\" must be an object of rules, such as {\"lives\": 1}."));
}

static gboolean
read_kind (JsonObject *object, MeiroRequestKind *kind, GError **error)
{
  static const MeiroSetting op = { .key = "\"op\"", .kind = MEIRO_SETTING_CHOICE, .choices = op_names };
  g_autofree char *name = NULL;
  int index = 0;

  if (!read_text (object, "op", &name, error))
    return FALSE;
  if (name == NULL || name[0] == '\0')
    return meiro_fail (
        error, MEIRO_ERROR_INVALID,
        _ ("A request is a JSON object with an \"op\", such as {\"op\": \"reset\", \"file\": \"maze\"}."));
  if (!meiro_setting_parse (&op, name, &index, error))
    return FALSE;
  *kind = index;
  return TRUE;
}

static gboolean
check_members (JsonObject *object, MeiroRequestKind kind, GError **error)
{
  const char *const *known = member_names[kind];
  g_autoptr (GList) names = json_object_get_members (object);

  for (const GList *name = names; name != NULL; name = name->next)
    if (!g_str_equal (name->data, "op") && !g_strv_contains (known, name->data))
      {
        g_autofree char *excerpt = meiro_string_excerpt (name->data);
        g_autofree char *advice = known[0] != NULL ? meiro_string_suggest (excerpt, known) : NULL;

        if (advice == NULL)
          return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("\"%s\" takes no \"%s\"."), op_names[kind],
                             excerpt);
        return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("\"%s\" takes no \"%s\". %s"), op_names[kind],
                           excerpt, advice);
      }

  gboolean generates = get_member (object, "generate") != NULL;

  if (generates && (get_member (object, "file") != NULL || get_member (object, "index") != NULL))
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("A level is either generated or read from a file."));
  return known[0] == NULL || generates || get_member (object, known[0]) != NULL
         || meiro_fail (error, MEIRO_ERROR_INVALID, _ ("\"%s\" needs \"%s\"."), op_names[kind], known[0]);
}

static gboolean
check_line (const char *line, gsize length, GError **error)
{
  if (length > MEIRO_MAX_REQUEST_BYTES)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE, _ ("The request is longer than the limit of %d bytes."),
                       MEIRO_MAX_REQUEST_BYTES);
  return g_utf8_validate_len (line, length, NULL)
         || meiro_fail (error, MEIRO_ERROR_INVALID, _ ("The request is not UTF-8 text."));
}

MeiroRequest *
meiro_request_parse (const char *line, gsize length, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (line, length);
  g_autoptr (JsonObject) object =
      check_line (line, length, error) ? meiro_tree_parse_json (bytes, error) : NULL;
  g_autoptr (MeiroRequest) request = g_new0 (MeiroRequest, 1);

  request->seed = -1;
  return object != NULL && read_kind (object, &request->kind, error)
                 && check_members (object, request->kind, error)
                 && read_text (object, "file", &request->file, error)
                 && read_text (object, "legend", &request->legend, error)
                 && read_text (object, "generate", &request->generate, error)
                 && read_action (object, &request->action, error)
                 && read_number (object, "seed", 0, G_MAXINT64, &request->seed, error)
                 && read_number (object, "level", 1, MEIRO_MAX_DIFFICULTY, &request->level, error)
                 && read_number (object, "index", 1, G_MAXINT, &request->index, error)
                 && read_number (object, "ticks", 1, MEIRO_MAX_STEP_TICKS, &request->ticks, error)
                 && read_number (object, "snapshot", 1, G_MAXINT64, &request->snapshot, error)
                 && read_overrides (object, &request->overrides, error)
             ? g_steal_pointer (&request)
             : NULL;
}
