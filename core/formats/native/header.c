#include "core/formats/native/header.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/io/file.h"
#include "core/level/comments.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

/* GKeyFile searches lists, so its time grows with the square of this. */
#define MAX_SETTING_LINES 4096

static gboolean
loads (const char *text, GKeyFile *settings)
{
  return g_key_file_load_from_data (settings, text, strlen (text), MEIRO_KEY_FILE_FLAGS, NULL);
}

static gboolean
loads_alone (const char *line)
{
  g_autoptr (GKeyFile) scratch = g_key_file_new ();
  g_autofree char *text = g_strconcat ("[Level]\n", line, NULL);

  return loads (text, scratch);
}

/* GKeyFile does not say where it failed, so each line is tried alone. */
static gboolean
report_bad_line (const MeiroLines *lines, GError **error)
{
  guint bad_line = lines->first;

  while (bad_line < lines->end && (lines->text[bad_line][0] == '\0' || loads_alone (lines->text[bad_line])))
    bad_line++;
  if (bad_line == lines->end)
    bad_line = lines->first;
  return meiro_lines_fail_at (
      lines, bad_line, lines->text[bad_line], error, _ ("This line is not a setting"),
      _ ("Among the settings, each line is a [Group], a key=value or a # comment. Write a line break as \\n."));
}

static gboolean
check_length (guint n_lines, GError **error)
{
  return n_lines <= MAX_SETTING_LINES
         || meiro_fail (error, MEIRO_ERROR_TOO_LARGE,
                        _ ("The settings are longer than the limit of %d lines."), MAX_SETTING_LINES);
}

gboolean
meiro_header_check_length (const MeiroLevel *level, GError **error)
{
  g_autofree char *text = meiro_settings_to_text (level);
  guint n_lines = 0;

  for (const char *at = text; *at != '\0'; at++)
    n_lines += at[0] != '\n' && at[1] == '\n';
  return check_length (n_lines, error);
}

/* GKeyFile uses the last of a repeated key, but keeps the others, which reappear if that is removed. */
static char *
join_without_repeats (GPtrArray *lines)
{
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const char *group = "";

  for (guint i = 0; i < lines->len; i++)
    {
      const char *line = lines->pdata[i];

      while (g_ascii_isspace (*line))
        line++;
      if (line[0] == '[')
        group = line;
      if (line[0] == '[' || line[0] == '#' || strchr (line, '=') == NULL)
        continue;

      char *name = g_strchomp (g_strdup_printf ("%s%.*s", group, (int) strcspn (line, "="), line));
      const char **earlier = g_hash_table_lookup (places, name);

      if (earlier != NULL)
        *earlier = "";
      g_hash_table_insert (places, name, &lines->pdata[i]);
    }

  GString *text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    if (*(const char *) lines->pdata[i] != '\0')
      g_string_append_printf (text, "%s\n", (const char *) lines->pdata[i]);
  return g_string_free (text, FALSE);
}

static gboolean
load_settings (GKeyFile *settings, const MeiroLines *lines, GError **error)
{
  g_autoptr (GPtrArray) filled = g_ptr_array_new ();

  for (guint i = lines->first; i < lines->end; i++)
    {
      g_autoptr (GError) excess = NULL;

      if (lines->text[i][0] == '\0')
        continue;
      if (!check_length (filled->len + 1, &excess))
        return meiro_lines_fail (lines, i, error, excess->code, excess->message);
      /* GKeyFile rejects another encoding only in its first group, but saving may put any group first. */
      if (strstr (lines->text[i], "Encoding") != NULL && !loads_alone (lines->text[i]))
        return report_bad_line (lines, error);
      g_ptr_array_add (filled, lines->text[i]);
    }

  g_autofree char *text = join_without_repeats (filled);

  return filled->len == 0 || loads (text, settings) || report_bad_line (lines, error);
}

gboolean
meiro_header_check_format (GKeyFile *settings, const char *group, int ours, GError **error)
{
  g_autofree char *text = g_key_file_get_value (settings, group, "format", NULL);
  gint64 format;

  if (text == NULL || text[0] == '\0')
    return TRUE;
  if (!meiro_string_to_number (text, "format", 1, G_MAXINT, &format, error))
    return FALSE;
  if (format > ours)
    return meiro_fail (
        error, MEIRO_ERROR_TOO_NEW,
        _ ("This file is in format %d, which is newer than this Meiro's format %d. Update Meiro to open it."),
        (int) format, ours);
  return TRUE;
}

static gboolean
read_game (MeiroHeader *header, GError **error)
{
  g_autofree char *game = g_key_file_get_value (header->settings, MEIRO_GROUP_LEVEL, "game", NULL);

  if (game == NULL || game[0] == '\0')
    return TRUE;
  for (const MeiroGameModule *const *known = meiro_games; *known != NULL; known++)
    if (g_ascii_strcasecmp (game, (*known)->level_type->name) == 0)
      {
        header->type = (*known)->level_type;
        return TRUE;
      }

  g_autofree char *excerpt = meiro_string_excerpt (game);
  g_autofree char *advice = meiro_games_suggest (game);

  return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("'%s' is not a game. %s"), excerpt, advice);
}

MeiroPoint
meiro_header_parse_size (const char *text)
{
  g_auto (GStrv) sides = g_strsplit_set (text != NULL ? text : "", "xX", 2);
  gint64 width;
  gint64 height;

  if (g_strv_length (sides) == 2
      && g_ascii_string_to_signed (g_strstrip (sides[0]), 10, 1, G_MAXINT16, &width, NULL)
      && g_ascii_string_to_signed (g_strstrip (sides[1]), 10, 1, G_MAXINT16, &height, NULL))
    return (MeiroPoint){ (int) width, (int) height };
  return (MeiroPoint){ 0, 0 };
}

gboolean
meiro_header_parse (MeiroHeader *header, const MeiroLines *lines, GError **error)
{
  static const char *const derived_keys[] = { "format", "game", "size" };

  *header = (MeiroHeader){ .settings = g_key_file_new () };
  if (!load_settings (header->settings, lines, error))
    return FALSE;
  if (!meiro_header_check_format (header->settings, MEIRO_GROUP_LEVEL, MEIRO_LEVEL_FORMAT, error)
      || !read_game (header, error))
    {
      meiro_file_prefix_error (error, lines->name);
      return FALSE;
    }
  header->has_level_group = g_key_file_has_group (header->settings, MEIRO_GROUP_LEVEL);

  g_autofree char *size = g_key_file_get_value (header->settings, MEIRO_GROUP_LEVEL, "size", NULL);

  header->size = meiro_header_parse_size (size);
  header->comments = meiro_comments_read (lines->text + lines->first, lines->end - lines->first);

  for (gsize i = 0; i < G_N_ELEMENTS (derived_keys); i++)
    meiro_settings_unset (header->settings, MEIRO_GROUP_LEVEL, derived_keys[i]);
  return TRUE;
}

gboolean
meiro_header_parse_text (MeiroHeader *header, const MeiroSource *source, const char *settings, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (settings, strlen (settings));
  g_auto (GStrv) text = meiro_lines_split (source->name, bytes, error);

  return text != NULL
         && meiro_header_parse (header, &(MeiroLines){ source->name, text, 0, g_strv_length (text) }, error);
}

void
meiro_header_offer_title (MeiroHeader *header, const char *title)
{
  const MeiroSetting *setting = &meiro_common_settings[MEIRO_TITLE];
  MeiroLevel holder = { .settings = header->settings };
  g_autofree char *own = meiro_settings_get_text (&holder, setting);
  g_autofree char *line = meiro_string_printable (title);

  if (own[0] == '\0' && title[0] != '\0')
    meiro_settings_set_text (&holder, setting, title);
  else if (title[0] != '\0' && !g_str_equal (title, own))
    meiro_comments_prepend (&header->comments, setting->group, setting->key, line);
  header->settings = holder.settings;
}

MeiroLevel *
meiro_header_new_level (const MeiroHeader *header, const MeiroLevelType *type, int width, int height)
{
  MeiroLevel *level = meiro_level_new (type, width, height);

  if (header->settings != NULL)
    meiro_settings_share (level, header->settings, header->comments);
  return level;
}

void
meiro_header_clear (MeiroHeader *header)
{
  g_clear_pointer (&header->settings, g_key_file_unref);
  g_clear_pointer (&header->comments, g_ptr_array_unref);
}

int
meiro_header_get_cell_format (const MeiroHeader *header, const char *file_name)
{
  return header->has_level_group || meiro_file_has_extension (file_name, ".maze") ? MEIRO_LEVEL_FORMAT : 1;
}
