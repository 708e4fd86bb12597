#include "core/formats/io/lines.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/io/file.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
/* Each line is a string of its own, so a file of nothing but line ends would take much memory. */
#define MAX_LINES 1000000
#define CONTEXT_COLUMNS 60

static GStrv
split (const char *text, gboolean trims)
{
  GPtrArray *lines = g_ptr_array_new ();

  while (lines->len <= MAX_LINES + 1)
    {
      const char *end = text;

      while (*end != '\0' && *end != '\r' && *end != '\n')
        end++;
      g_ptr_array_add (lines,
                       trims ? meiro_string_trim_end (text, end - text) : g_strndup (text, end - text));
      if (*end == '\0')
        break;
      text = end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
    }
  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (lines, FALSE);
}

const char *
meiro_lines_skip_mark (GBytes *bytes, gsize *size)
{
  const char *data = g_bytes_get_data (bytes, size);
  gsize length = strlen (BYTE_ORDER_MARK);

  if (*size < length || memcmp (data, BYTE_ORDER_MARK, length) != 0)
    return *size > 0 ? data : "";
  *size -= length;
  return data + length;
}

gboolean
meiro_lines_begin_with (GBytes *bytes, const char *start)
{
  gsize size;
  const char *text = meiro_lines_skip_mark (bytes, &size);

  for (; size > 0 && g_ascii_isspace (*text); size--)
    text++;
  return size >= strlen (start) && memcmp (text, start, strlen (start)) == 0;
}

static GStrv
split_bytes (const char *name, GBytes *bytes, gboolean trims, guint n_before, GError **error)
{
  gsize size;
  const char *data = meiro_lines_skip_mark (bytes, &size);
  const char *invalid = data;
  gboolean valid = g_utf8_validate_len (data, size, &invalid);
  g_autofree char *text = g_strndup (data, invalid - data);
  g_auto (GStrv) lines = split (text, trims);

  guint n_lines = g_strv_length (lines);

  /* The empty string after the last line end does not count as a line. */
  if (n_lines - (lines[n_lines - 1][0] == '\0') > MAX_LINES)
    {
      g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_TOO_LARGE,
                   _ ("The file has more than the limit of %d lines."), MAX_LINES);
      return meiro_file_fail (name, error);
    }
  if (valid)
    return g_steal_pointer (&lines);
  meiro_lines_fail (&(MeiroLines){ .name = name, .n_before = n_before }, n_lines - 1, error,
                    MEIRO_ERROR_INVALID,
                    _ ("This is not UTF-8 text. Save a level's text as UTF-8, and its picture as PNG."));
  return NULL;
}

GStrv
meiro_lines_split (const char *name, GBytes *bytes, GError **error)
{
  return split_bytes (name, bytes, TRUE, 0, error);
}

GStrv
meiro_lines_split_untrimmed (const char *name, GBytes *bytes, GError **error)
{
  return split_bytes (name, bytes, FALSE, 0, error);
}

GStrv
meiro_lines_split_part (const char *name, GBytes *bytes, guint n_before, GError **error)
{
  return split_bytes (name, bytes, TRUE, n_before, error);
}

void
meiro_lines_trim (MeiroLines *lines)
{
  while (lines->first < lines->end && lines->text[lines->first][0] == '\0')
    lines->first++;
  while (lines->first < lines->end && lines->text[lines->end - 1][0] == '\0')
    lines->end--;
}

gboolean
meiro_lines_fail (const MeiroLines *lines, guint index, GError **error, int code, const char *message)
{
  g_autofree char *name = meiro_string_printable (lines->name);

  return meiro_fail (error, code, "%s:%u: %s", name, lines->n_before + index + 1, message);
}

gboolean
meiro_lines_fail_at (const MeiroLines *lines, guint index, const char *at, GError **error,
                     const char *message, const char *advice)
{
  const char *line = lines->text[index];
  int column = (int) g_utf8_pointer_to_offset (line, at);
  int from = MAX (0, column - CONTEXT_COLUMNS);
  int to = (int) MIN (g_utf8_strlen (line, -1), column + CONTEXT_COLUMNS);
  g_autofree char *name = meiro_string_printable (lines->name);
  g_autofree char *stretch = g_utf8_substring (line, from, to);
  g_autofree char *shown = meiro_string_printable (stretch);
  g_autofree char *number = g_strdup_printf ("%u", lines->n_before + index + 1);

  return meiro_fail (error, MEIRO_ERROR_INVALID, "%s:%s:%d: %s\n %s | %s\n %*s | %*s^\n%s", name, number,
                     column + 1, message, number, shown, (int) strlen (number), "", column - from, "",
                     advice);
}
