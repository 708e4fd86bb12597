#include "core/base/json.h"

#include "core/base/error.h"

#include <float.h>
#include <glib/gi18n.h>

/* A tree takes some hundred bytes for each value. */
#define MAX_VALUES 1500000

void
meiro_json_int (JsonBuilder *json, const char *key, gint64 value)
{
  json_builder_add_int_value (json_builder_set_member_name (json, key), value);
}

void
meiro_json_real (JsonBuilder *json, const char *key, double value)
{
  json_builder_add_double_value (json_builder_set_member_name (json, key), value);
}

void
meiro_json_ratio (JsonBuilder *json, const char *key, gint64 dividend, int divisor)
{
  if (dividend % divisor == 0)
    meiro_json_int (json, key, dividend / divisor);
  else
    meiro_json_real (json, key, (double) dividend / divisor);
}

void
meiro_json_boolean (JsonBuilder *json, const char *key, gboolean value)
{
  json_builder_add_boolean_value (json_builder_set_member_name (json, key), value);
}

void
meiro_json_string (JsonBuilder *json, const char *key, const char *value)
{
  g_autofree char *valid = g_utf8_make_valid (value, -1);

  json_builder_add_string_value (json_builder_set_member_name (json, key), valid);
}

void
meiro_json_cell (JsonBuilder *json, const char *key, const MeiroPoint *cell)
{
  if (key != NULL)
    json_builder_set_member_name (json, key);
  if (cell == NULL)
    {
      json_builder_add_null_value (json);
      return;
    }
  json_builder_begin_array (json);
  json_builder_add_int_value (json, cell->x);
  json_builder_add_int_value (json, cell->y);
  json_builder_end_array (json);
}

JsonBuilder *
meiro_json_begin (void)
{
  return json_builder_begin_object (json_builder_new ());
}

/* json-glib prints 17 digits, which makes 3.8 into 3.7999999999999998. */
static GString *
shorten_reals (const char *text)
{
  GString *line = g_string_new (NULL);
  gboolean in_string = FALSE;

  while (*text != '\0')
    {
      gsize length = in_string ? 1 + (*text == '\\') : MAX (strspn (text, "0123456789.e+-"), 1);
      char digits[G_ASCII_DTOSTR_BUF_SIZE];

      if (!in_string && length > DBL_DIG && memchr (text, '.', length) != NULL)
        g_string_append (line, g_ascii_formatd (digits, sizeof digits, "%.15g", g_ascii_strtod (text, NULL)));
      else
        g_string_append_len (line, text, (gssize) length);
      in_string ^= *text == '"';
      text += length;
    }
  return line;
}

char *
meiro_json_to_line (JsonNode *root)
{
  g_autofree char *text = json_to_string (root, FALSE);
  GString *line = shorten_reals (text);

  /* json-glib escapes every control character but this one. */
  g_string_replace (line, "\x1F", "\\u001f", 0);
  return g_string_free (line, FALSE);
}

char *
meiro_json_finish (JsonBuilder *json)
{
  g_autoptr (JsonNode) root = json_builder_get_root (json_builder_end_object (json));

  return meiro_json_to_line (root);
}

gboolean
meiro_json_check_limits (int depth, guint n_values, GError **error)
{
  if (depth > MEIRO_MAX_NESTING)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE, _ ("The file is nested deeper than the limit of %d."),
                       MEIRO_MAX_NESTING);
  if (n_values > MAX_VALUES)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE, _ ("The file holds more than the limit of %d values."),
                       MAX_VALUES);
  return TRUE;
}

void
meiro_json_append_int (GString *json, const char *before, int value)
{
  char digits[sizeof "-2147483648"];
  char *end = digits + sizeof digits;
  char *start = end;

  for (guint rest = value < 0 ? -(guint) value : (guint) value; rest > 0 || start == end; rest /= 10)
    *--start = (char) ('0' + rest % 10);
  if (value < 0)
    *--start = '-';
  g_string_append_len (g_string_append (json, before), start, end - start);
}

void
meiro_json_append_cell (GString *json, const char *before, MeiroPoint cell)
{
  meiro_json_append_int (g_string_append (json, before), "[", cell.x);
  meiro_json_append_int (json, ",", cell.y);
  g_string_append_c (json, ']');
}
