#include "app/cli/option-values.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/level/shape-settings.h"

#include <glib/gi18n.h>

gboolean
meiro_option_read_size (const char *text, const char *option, int smallest_side, MeiroPoint *size,
                        GError **error)
{
  g_auto (GStrv) sides = g_regex_split_simple ("\\s*(?:x|X|×)\\s*", text, G_REGEX_RAW, 0);

  if (g_strv_length (sides) != 2)
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("%s must be of the form WIDTHxHEIGHT, such as 28x31."),
                       option);
  return meiro_string_to_int (sides[0], _ ("The width"), smallest_side, MEIRO_MAX_SIDE, &size->x, error)
         && meiro_string_to_int (sides[1], _ ("The height"), smallest_side, MEIRO_MAX_SIDE, &size->y, error);
}

/* The keys are taken from the end, so that the name may hold spaces. */
char *
meiro_option_read_shape (const char *text, const MeiroLevel *level, MeiroShape *placement, GError **error)
{
  g_autofree char *path = g_strchomp (g_strdup (text));

  for (char *space; (space = strrchr (path, ' ')) != NULL && strchr (space, '=') != NULL; g_strchomp (path))
    {
      g_auto (GStrv) parts = g_strsplit (space + 1, "=", 2);

      if (!meiro_shape_parse_key (placement, level, parts[0], parts[1], error))
        return NULL;
      *space = '\0';
    }
  return g_steal_pointer (&path);
}
