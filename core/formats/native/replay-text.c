#include "core/formats/native/replay-text.h"

#include "core/base/error.h"
#include "core/formats/io/file.h"
#include "core/formats/native/header.h"
#include "core/formats/native/text.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

#define SEPARATOR "==="

static const char *const keys[] = { "format", "revision", "level",  "seed",  "start-lives", "start-score",
                                    "start",  "inputs",   "result", "ticks", "score",       NULL };

gboolean
meiro_replay_text_has_group (GBytes *bytes)
{
  static const char heading[] = "\n[" MEIRO_GROUP_REPLAY "]";
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);

  return size > 0 && memmem (text, size, heading, strlen (heading)) != NULL;
}

/* Before the settings, a line like the separator may be a row of cells. */
static guint
find_end (char **text, guint index)
{
  while (text[index] != NULL && text[index][0] != '[')
    index++;
  while (text[index] != NULL && !g_str_equal (text[index], SEPARATOR))
    index++;
  return index;
}

/* A mistyped key would otherwise replay another game. A later format may have keys of its own. */
static gboolean
check_keys (const MeiroLevel *level, GError **error)
{
  g_auto (GStrv) found = g_key_file_get_keys (level->settings, MEIRO_GROUP_REPLAY, NULL, NULL);

  if (!meiro_header_check_format (level->settings, MEIRO_GROUP_REPLAY, MEIRO_REPLAY_FORMAT, error))
    return FALSE;
  for (char **key = found; key != NULL && *key != NULL; key++)
    if (!g_strv_contains (keys, *key))
      {
        g_autofree char *message = meiro_setting_explain_unknown (MEIRO_GROUP_REPLAY, *key, keys);

        return meiro_fail (error, MEIRO_ERROR_INVALID, "%s", message);
      }
  return TRUE;
}

GPtrArray *
meiro_replay_text_read (const MeiroSource *source, GError **error)
{
  g_auto (GStrv) text = meiro_lines_split (source->name, source->bytes, error);
  g_autoptr (GPtrArray) levels = meiro_levels_new ();
  MeiroLines segment = { source->name, text, 0, 0 };
  gsize n_cells = 0;

  if (text == NULL)
    return NULL;
  do
    {
      segment.end = find_end (text, segment.first);

      MeiroLevel *level = meiro_text_read_lines (&segment, NULL, error);

      if (level == NULL)
        return NULL;
      g_ptr_array_add (levels, level);
      if (!check_keys (level, error))
        return meiro_file_fail (source->name, error);

      /* Short rows are padded, so a small file can describe many cells. */
      n_cells += meiro_level_area (level);
      if (!meiro_file_check_unpacked_levels (n_cells, error))
        return meiro_file_fail (source->name, error);
      segment.first = segment.end + 1;
    }
  while (text[segment.end] != NULL);
  return g_steal_pointer (&levels);
}

GPtrArray *
meiro_replay_text_read_levels (const MeiroSource *source, GError **error)
{
  GPtrArray *levels = meiro_replay_text_read (source, error);

  for (guint i = 0; levels != NULL && i < levels->len; i++)
    g_key_file_remove_group (meiro_settings_edit (levels->pdata[i]), MEIRO_GROUP_REPLAY, NULL);
  return levels;
}

GBytes *
meiro_replay_text_write (const GPtrArray *levels)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < levels->len; i++)
    {
      g_autoptr (GBytes) segment = meiro_text_write (levels->pdata[i]);

      if (i > 0)
        g_string_append (text, SEPARATOR "\n");
      g_string_append_len (text, g_bytes_get_data (segment, NULL), (gssize) g_bytes_get_size (segment));
    }
  return g_string_free_to_bytes (text);
}
