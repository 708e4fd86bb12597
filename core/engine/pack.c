#include "core/engine/pack.h"

#include "core/base/string-utils.h"
#include "core/formats/io/file.h"
#include "core/formats/native/pack-text.h"
#include "core/formats/native/text.h"
#include "core/level/findings.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

#define NAME_DIGITS 20
#define MAX_NAMED 12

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
  MeiroPack *pack = meiro_pack_new (_ (game->help.pack_title), meiro_bundled_levels (game));

  pack->ends = TRUE;
  return pack;
}

static char *
get_name (const char *path)
{
  g_autofree char *whole_path = g_canonicalize_filename (path, NULL);

  return g_filename_display_basename (whole_path);
}

MeiroPack *
meiro_pack_new_for_path (const char *path, GPtrArray *levels)
{
  g_autoptr (GPtrArray) taken = levels;
  g_autofree char *name = get_name (path);

  return levels->len == 1 ? meiro_pack_new_of_one (levels->pdata[0], name)
                          : meiro_pack_new (name, g_steal_pointer (&taken));
}

/* Returns the first error that made it skip a level. The reader has named those that are damaged. */
static GError *
add_playable (MeiroPack *pack, const MeiroPackFile *file)
{
  g_autoptr (GString) numbers = g_string_new (NULL);
  GError *first_error = NULL;
  guint n_skipped = 0;

  for (guint i = 0; i < file->entries->len; i++)
    {
      const MeiroLevel *level = meiro_pack_file_get (file, i)->level;

      if (level != NULL && meiro_findings_require_playable (level, first_error == NULL ? &first_error : NULL))
        g_ptr_array_add (pack->levels, pack->levels->len < i ? meiro_level_copy_at (level, (int) i + 1)
                                                             : meiro_level_copy (level));
      else if (level != NULL && n_skipped++ < MAX_NAMED)
        g_string_append_printf (numbers, "%s%u", n_skipped > 1 ? ", " : "", i + 1);
    }
  g_string_append (numbers, n_skipped > MAX_NAMED ? "…" : "");
  if (n_skipped > 0)
    meiro_string_add_line (&pack->omissions,
                           ngettext ("Level %s has an error, and is skipped.",
                                     "Levels %s have errors, and are skipped.", n_skipped),
                           numbers->str);
  return first_error;
}

MeiroPack *
meiro_pack_new_from_file (const MeiroPackFile *file, const char *path, GError **error)
{
  g_autofree char *title = meiro_pack_file_get_text (file, MEIRO_PACK_TITLE);
  g_autofree char *name = get_name (path);

  if (meiro_file_has_extension (name, MEIRO_PACK_EXTENSION))
    *strrchr (name, '.') = '\0';

  g_autoptr (MeiroPack) pack = meiro_pack_new (title[0] != '\0' ? title : name, meiro_levels_new ());
  g_autoptr (GError) first_error = add_playable (pack, file);

  if (pack->levels->len == 0)
    {
      g_propagate_error (error, g_steal_pointer (&first_error));
      return meiro_file_fail (path, error);
    }
  pack->ends = TRUE;
  pack->author = meiro_pack_file_get_text (file, MEIRO_PACK_AUTHOR);
  pack->ending = meiro_pack_file_get_text (file, MEIRO_PACK_ENDING);
  return g_steal_pointer (&pack);
}

MeiroPackFile *
meiro_pack_to_file (const MeiroPack *pack)
{
  MeiroPackFile *file = meiro_pack_file_new_of_levels (pack->levels, NULL);
  const char *texts[MEIRO_N_PACK_KEYS] = { pack->title, pack->author, pack->ending };

  for (MeiroPackKey key = 0; key < MEIRO_N_PACK_KEYS; key++)
    meiro_pack_file_set_text (file, key, texts[key] != NULL ? texts[key] : "");
  return file;
}

MeiroPack *
meiro_pack_copy (const MeiroPack *pack)
{
  MeiroPack *copy = meiro_pack_new (pack->title, meiro_levels_new ());

  copy->is_generated = pack->is_generated;
  copy->ends = pack->ends;
  copy->author = g_strdup (pack->author);
  copy->ending = g_strdup (pack->ending);
  copy->path = g_strdup (pack->path);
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
  g_free (pack->author);
  g_free (pack->ending);
  g_free (pack->path);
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

static char *
identify (const MeiroLevel *const *levels, guint n_levels)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  for (guint i = 0; i < n_levels; i++)
    {
      g_autoptr (GString) text = meiro_text_write_grid (levels[i]);

      meiro_settings_describe_play (levels[i], text);
      g_checksum_update (sum, (const guchar *) text->str, (gssize) text->len + 1);
    }
  return g_strdup_printf ("%s-%.*s", levels[0]->type->name, NAME_DIGITS, g_checksum_get_string (sum));
}

char *
meiro_level_identify (const MeiroLevel *level)
{
  return identify (&level, 1);
}

char *
meiro_pack_identify (const MeiroPack *pack)
{
  const MeiroLevel *const *levels = (const MeiroLevel *const *) pack->levels->pdata;

  return pack->is_generated ? g_strconcat (levels[0]->type->name, "-fresh", NULL)
                            : identify (levels, pack->levels->len);
}
