#include "core/engine/pack.h"

#include "core/base/string-utils.h"
#include "core/formats/io/file.h"
#include "core/formats/native/text.h"
#include "core/level/findings.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

#define NAME_DIGITS 20

MeiroPack *
meiro_pack_new (const char *title, GPtrArray *levels)
{
  MeiroPack *pack = g_new (MeiroPack, 1);

  *pack = (MeiroPack){ meiro_string_excerpt (title), levels };
  return pack;
}

MeiroPack *
meiro_pack_new_of_one (const MeiroLevel *level, const char *fallback_title)
{
  g_autofree char *title = meiro_settings_get_text (level, &meiro_common_settings[MEIRO_TITLE]);
  MeiroPack *pack = meiro_pack_new (title[0] != '\0' ? title : fallback_title, meiro_levels_new ());

  g_ptr_array_add (pack->levels, meiro_level_copy (level));
  return pack;
}

MeiroPack *
meiro_pack_new_bundled (const MeiroGameModule *game)
{
  return meiro_pack_new (_ (game->help.pack_title), meiro_bundled_levels (game));
}

MeiroPack *
meiro_pack_new_for_path (const char *path, GPtrArray *levels)
{
  g_autoptr (GPtrArray) taken = levels;
  g_autofree char *whole_path = g_canonicalize_filename (path, NULL);
  g_autofree char *name = g_filename_display_basename (whole_path);

  return levels->len == 1 ? meiro_pack_new_of_one (levels->pdata[0], name)
                          : meiro_pack_new (name, g_steal_pointer (&taken));
}

MeiroPack *
meiro_pack_copy (const MeiroPack *pack)
{
  MeiroPack *copy = meiro_pack_new (pack->title, meiro_levels_new ());

  copy->is_generated = pack->is_generated;
  for (guint i = 0; i < pack->levels->len; i++)
    g_ptr_array_add (copy->levels, meiro_level_copy (pack->levels->pdata[i]));
  return copy;
}

void
meiro_pack_free (MeiroPack *pack)
{
  g_free (pack->title);
  g_ptr_array_unref (pack->levels);
  g_free (pack->omissions);
  g_free (pack);
}

static gboolean
is_empty (const MeiroLevel *level)
{
  return level->type->count_goal != NULL && level->type->count_goal (level) == 0;
}

void
meiro_pack_skip_empty (GPtrArray *levels, char **omissions)
{
  g_autoptr (GString) numbers = g_string_new (NULL);
  guint n_empty = 0;

  for (guint i = 0; i < levels->len; i++)
    if (is_empty (levels->pdata[i]))
      g_string_append_printf (numbers, "%s%u", n_empty++ > 0 ? ", " : "", i + 1);
  if (n_empty == 0 || n_empty == levels->len)
    return;
  for (guint i = levels->len; i-- > 0;)
    if (is_empty (levels->pdata[i]))
      g_ptr_array_remove_index (levels, i);
  meiro_string_add_line (omissions,
                         ngettext ("Level %s has nothing to break, and is skipped.",
                                   "Levels %s have nothing to break, and are skipped.", n_empty),
                         numbers->str);
}

gboolean
meiro_pack_require_playable (const GPtrArray *levels, const char *name, GError **error)
{
  for (guint i = 0; i < levels->len; i++)
    if (!meiro_findings_require_playable (levels->pdata[i], error))
      {
        meiro_file_prefix_error (error, name);
        return FALSE;
      }
  return TRUE;
}

char *
meiro_pack_identify (const MeiroPack *pack)
{
  const char *game = ((MeiroLevel *) pack->levels->pdata[0])->type->name;

  if (pack->is_generated)
    return g_strconcat (game, "-fresh", NULL);

  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  for (guint i = 0; i < pack->levels->len; i++)
    {
      const MeiroLevel *level = pack->levels->pdata[i];
      g_autoptr (GString) text = meiro_text_write_grid (level);

      meiro_settings_describe_play (level, text);
      g_checksum_update (sum, (const guchar *) text->str, (gssize) text->len + 1);
    }
  return g_strdup_printf ("%s-%.*s", game, NAME_DIGITS, g_checksum_get_string (sum));
}
