#include "core/base/string-utils.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

#define LONGEST_WORD 32
#define EXCERPT_LENGTH 40
#define LONGEST_MESSAGE 200
#define CONTROL_PICTURES 0x2400
#define REPLACEMENT_CHARACTER 0xFFFD

/* The edit distance, where swapping two neighbouring characters counts as one edit. */
static int
edit_distance (const char *a, const char *b)
{
  int a_length = (int) strnlen (a, LONGEST_WORD);
  int b_length = (int) strnlen (b, LONGEST_WORD);
  int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = { 0 };

  for (int i = 0; i <= a_length; i++)
    for (int j = 0; j <= b_length; j++)
      {
        if (i == 0 || j == 0)
          {
            cost[i][j] = i + j;
            continue;
          }

        int replace = cost[i - 1][j - 1] + (g_ascii_tolower (a[i - 1]) != g_ascii_tolower (b[j - 1]));
        int insert = MIN (cost[i - 1][j], cost[i][j - 1]) + 1;

        cost[i][j] = MIN (replace, insert);
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          cost[i][j] = MIN (cost[i][j], cost[i - 2][j - 2] + 1);
      }
  return cost[a_length][b_length];
}

const char *
meiro_string_nearest (const char *word, const char *const *candidates)
{
  const char *nearest = NULL;
  int shortest = (int) strnlen (word + strspn (word, "-"), LONGEST_WORD) / 3 + 2;

  for (; *candidates != NULL; candidates++)
    {
      int distance = edit_distance (word, *candidates);

      if (strlen (word) > 1 && g_str_has_prefix (*candidates, word))
        distance = MIN (distance, 1);
      if (distance < shortest)
        {
          nearest = *candidates;
          shortest = distance;
        }
    }
  return nearest;
}

char *
meiro_string_suggest (const char *word, const char *const *candidates)
{
  const char *nearest = meiro_string_nearest (word, candidates);

  if (nearest != NULL)
    return g_strdup_printf (_ ("Did you mean '%s'?"), nearest);

  g_autofree char *all = g_strjoinv (", ", (char **) candidates);

  return g_strdup_printf (_ ("The choices are: %s."), all);
}

char *
meiro_string_printable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *printable = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (g_unichar_iscntrl (character))
        character = character < ' ' ? CONTROL_PICTURES + character : REPLACEMENT_CHARACTER;
      g_string_append_unichar (printable, character);
    }
  return g_string_free (printable, FALSE);
}

static char *
shorten (const char *text, gsize size, glong most)
{
  /* No character has more than four bytes. */
  g_autofree char *start = g_strndup (text, MIN (size, 4 * ((gsize) most + 1)));
  g_autofree char *printable = meiro_string_printable (start);

  if (g_utf8_strlen (printable, -1) <= most)
    return g_steal_pointer (&printable);

  *g_utf8_offset_to_pointer (printable, most) = '\0';
  return g_strconcat (printable, "…", NULL);
}

char *
meiro_string_excerpt (const char *text)
{
  return shorten (text, strlen (text), EXCERPT_LENGTH);
}

char *
meiro_string_one_line (const char *message)
{
  return shorten (message, strcspn (message, "\n"), LONGEST_MESSAGE);
}

char *
meiro_string_take_word (const char **text)
{
  while (g_unichar_isspace (g_utf8_get_char (*text)))
    *text = g_utf8_next_char (*text);

  const char *start = *text;

  while (**text != '\0' && !g_unichar_isspace (g_utf8_get_char (*text)))
    *text = g_utf8_next_char (*text);
  return *text > start ? g_strndup (start, *text - start) : NULL;
}

char *
meiro_string_trim_end (const char *text, gsize length)
{
  const char *end = text + length;

  while (end > text && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  return g_strndup (text, end - text);
}

gboolean
meiro_string_to_number (const char *text, const char *name, gint64 min, gint64 max, gint64 *number,
                        GError **error)
{
  if (g_ascii_string_to_signed (text, 10, min, max, number, NULL))
    return TRUE;

  g_autofree char *excerpt = meiro_string_excerpt (text);

  return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("%s must be a whole number from %lld to %lld, not '%s'."),
                     name, (long long) min, (long long) max, excerpt);
}

gboolean
meiro_string_to_int (const char *text, const char *name, int min, int max, int *number, GError **error)
{
  gint64 wide;

  if (!meiro_string_to_number (text, name, min, max, &wide, error))
    return FALSE;
  *number = (int) wide;
  return TRUE;
}

void
meiro_string_add_line (char **text, const char *format, ...)
{
  va_list arguments;

  if (text == NULL)
    return;
  va_start (arguments, format);

  g_autofree char *line = g_strdup_vprintf (format, arguments);
  g_autofree char *earlier = *text;

  va_end (arguments);
  *text = earlier != NULL ? g_strjoin ("\n", earlier, line, NULL) : g_steal_pointer (&line);
}
