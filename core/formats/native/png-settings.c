#include "core/formats/native/png-settings.h"

#include "core/base/error.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

#define OUR_KEYWORD "Meiro"
#define COMMENT_KEYWORD "Comment"
#define LINE_START "Meiro: [" MEIRO_GROUP_LEVEL "]"
#define LABEL_LENGTH (sizeof "Meiro: " - 1)

/* libpng reads any keyword, but refuses to write one that the standard forbids. */
#define WRITABLE_KEYWORD "^(?!.{80})[!-~]+( [!-~]+)*\\z"

static gboolean
is_named (const MeiroPngText *chunk, const char *keyword)
{
  return g_ascii_strcasecmp (chunk->keyword, keyword) == 0;
}

/* Our line in a comment, which may have the user's own words round it. */
static const char *
find_line (const MeiroPngText *chunk)
{
  return is_named (chunk, COMMENT_KEYWORD) ? strstr (chunk->text, LINE_START) : NULL;
}

gboolean
meiro_png_settings_find (const MeiroRaster *image, char **settings, GError **error)
{
  const char *line = NULL;

  *settings = NULL;
  for (guint i = 0; image->texts != NULL && i < image->texts->len; i++)
    {
      const MeiroPngText *chunk = &g_array_index (image->texts, MeiroPngText, i);

      /* tEXt and zTXt should be Latin-1, but some programs copy our UTF-8 into them unchanged. */
      if (is_named (chunk, OUR_KEYWORD))
        {
          *settings = g_utf8_validate (chunk->text, -1, NULL)
                          ? g_strdup (chunk->text)
                          : g_convert (chunk->text, -1, "UTF-8", "ISO-8859-1", NULL, NULL, NULL);
          return TRUE;
        }
      if (line == NULL)
        line = find_line (chunk);
    }
  if (line != NULL)
    *settings = g_uri_unescape_segment (line + LABEL_LENGTH, line + strcspn (line, "\r\n"), NULL);
  return line == NULL || *settings != NULL
         || meiro_fail (
             error, MEIRO_ERROR_INVALID,
             _ ("The settings in the image's comment are damaged. Write a per cent sign there as %%25."));
}

static void
add_chunk (png_structp png, png_infop info, int compression, const char *keyword, const char *text)
{
  png_set_text (png, info,
                &(png_text){ .compression = compression, .key = (char *) keyword, .text = (char *) text }, 1);
}

static char *
copy_without_our_line (const MeiroPngText *chunk)
{
  const char *line = find_line (chunk);

  if (line == NULL)
    return g_strdup (chunk->text);
  return g_strstrip (
      g_strdup_printf ("%.*s%s", (int) (line - chunk->text), chunk->text, line + strcspn (line, "\r\n")));
}

void
meiro_png_settings_write (png_structp png, png_infop info, const MeiroLevel *level, const GArray *others)
{
  g_autofree char *settings = meiro_settings_to_text (level);
  g_autoptr (GString) comment = g_string_new (NULL);

  add_chunk (png, info, PNG_ITXT_COMPRESSION_NONE, OUR_KEYWORD, settings);
  for (guint i = 0; others != NULL && i < others->len; i++)
    {
      const MeiroPngText *chunk = &g_array_index (others, MeiroPngText, i);
      g_autofree char *text = copy_without_our_line (chunk);

      /* "Software" names the program that wrote the file last. */
      if (text[0] == '\0' || is_named (chunk, OUR_KEYWORD) || is_named (chunk, "Software")
          || !g_regex_match_simple (WRITABLE_KEYWORD, chunk->keyword, G_REGEX_RAW, 0))
        continue;
      /* Paint programs keep one comment, so the user's and ours must share it. */
      if (is_named (chunk, COMMENT_KEYWORD) && chunk->compression < PNG_ITXT_COMPRESSION_NONE)
        g_string_append_printf (comment, "%s\n", text);
      else
        add_chunk (png, info, chunk->compression, chunk->keyword, text);
    }
  g_string_append_len (comment, LINE_START, LABEL_LENGTH);
  g_string_append_uri_escaped (comment, settings, "[]=,; ", FALSE);
  add_chunk (png, info, PNG_TEXT_COMPRESSION_NONE, COMMENT_KEYWORD, comment->str);
}
