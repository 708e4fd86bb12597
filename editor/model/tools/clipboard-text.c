#include "editor/model/tools/clipboard-text.h"

#include "core/base/error.h"
#include "core/formats/io/file.h"
#include "core/formats/native/text.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "editor/model/tools/reshape.h"

#include <glib/gi18n.h>

char *
meiro_clipboard_text_write (const MeiroLevel *level, MeiroRect area)
{
  g_autoptr (MeiroLevel) piece = meiro_reshape_cut_out (level, area);

  GString *text = meiro_text_write_grid (piece);
  g_autofree char *settings_text = g_key_file_to_data (piece->settings, NULL, NULL);

  int format = meiro_level_find_cell_format (piece);

  if (format > 1)
    g_string_append_printf (text, "[" MEIRO_GROUP_LEVEL "]\nformat=%d\ngame=%s\n%s", format,
                            level->type->name, settings_text);
  else if (level->type != meiro_game_default ()->level_type)
    g_string_append_printf (text, "[" MEIRO_GROUP_LEVEL "]\ngame=%s\n%s", level->type->name, settings_text);
  return g_string_free (text, FALSE);
}

MeiroLevel *
meiro_clipboard_text_read (const MeiroLevel *level, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  if (!meiro_file_check_size (strlen (text), error))
    return NULL;

  g_autoptr (MeiroLevel) piece = meiro_text_read_piece (&(MeiroSource){ "", bytes }, NULL);

  /* Rows that name no game, and do not parse as the default game, may be meant for this one. */
  if (piece == NULL)
    return meiro_text_read_piece (&(MeiroSource){ _ ("Clipboard"), bytes, .assumed_type = level->type },
                                  error);
  if (piece->type == level->type)
    return g_steal_pointer (&piece);
  /* Translators: what two games call their levels. */
  g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
               _ ("The clipboard holds cells of a %s, which do not fit a %s."), _ (piece->type->noun),
               _ (level->type->noun));
  return NULL;
}

static gboolean
has_keys (const MeiroLevel *piece, const char *group)
{
  g_auto (GStrv) keys = g_key_file_get_keys (piece->settings, group, NULL, NULL);

  return keys != NULL && keys[0] != NULL;
}

gboolean
meiro_clipboard_text_has_settings (const MeiroLevel *piece)
{
  return has_keys (piece, MEIRO_GROUP_LEVEL) || has_keys (piece, MEIRO_GROUP_RULES);
}
